if WITH_SDL
unit_tests += test/gui/dialog/unit
shell_tests += test/gui/dialog/window_test.sh
endif
test_gui_dialog_unit_LDFLAGS = -no-install
test_gui_dialog_unit_SOURCES = \
	test/gui/stage.c \
	test/gui/stage.h \
	test/gui/dialog/scene.c \
	test/gui/dialog/scene.h \
	test/gui/dialog/failure_test.c \
	test/gui/dialog/games_test.c \
	test/gui/dialog/main.c \
	test/gui/dialog/picker_test.c
