if WITH_SDL
unit_tests += test/gui/watch/unit
shell_tests += test/gui/watch/expect_test.sh
check_PROGRAMS += test/gui/watch/expect-value
check_LTLIBRARIES += test/gui/watch/values.la
endif
watch_scene_sources = \
	test/gui/stage.c \
	test/gui/stage.h \
	test/gui/watch/scene.c \
	test/gui/watch/scene.h

test_gui_watch_unit_LDFLAGS = -no-install
test_gui_watch_unit_SOURCES = \
	$(watch_scene_sources) \
	test/gui/watch/main.c \
	test/gui/watch/list_test.c \
	test/gui/watch/memory_test.c

test_gui_watch_expect_value_LDFLAGS = -no-install
test_gui_watch_expect_value_SOURCES = \
	$(watch_scene_sources) \
	test/gui/watch/every_kind.h \
	test/gui/watch/expect_value.c

test_gui_watch_values_la_SOURCES = test/gui/watch/every_kind.h test/gui/watch/values_engine.c
test_gui_watch_values_la_LDFLAGS = -module -avoid-version -shared -rpath /nowhere
