if WITH_SDL
unit_tests += test/gui/unit
shell_tests += test/gui/player_window_test.sh test/gui/window_test.sh
endif
EXTRA_DIST += test/gui/window.sh
test_gui_unit_LDFLAGS = -no-install
test_gui_unit_SOURCES = \
	test/gui/main.c \
	test/gui/bar_test.c \
	test/gui/dialog_test.c \
	test/gui/input_filter_test.c \
	test/gui/routing_test.c \
	test/gui/stage.c \
	test/gui/stage.h \
	test/gui/text_field_test.c \
	test/gui/widgets_test.c

check_LTLIBRARIES += test/gui/late-server.la
test_gui_late_server_la_SOURCES = test/gui/late_server.c
test_gui_late_server_la_LDFLAGS = -module -avoid-version -shared -rpath /nowhere

include test/gui/dialog/local.mk
include test/gui/editor/local.mk
include test/gui/watch/local.mk
