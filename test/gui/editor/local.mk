if WITH_SDL
unit_tests += test/gui/editor/unit
shell_tests += test/gui/editor/save_test.sh
check_PROGRAMS += test/gui/editor/driver
endif
EXTRA_DIST += test/gui/editor/save_test.sh
editor_scene_sources = \
	test/gui/stage.c \
	test/gui/stage.h \
	test/gui/editor/scene.c \
	test/gui/editor/scene.h

test_gui_editor_unit_LDFLAGS = -no-install
test_gui_editor_unit_SOURCES = $(editor_scene_sources) test/gui/editor/panel_test.c

test_gui_editor_driver_LDADD = $(reprise_LDADD)
test_gui_editor_driver_LDFLAGS = -no-install $(reprise_LDFLAGS)
test_gui_editor_driver_SOURCES = $(editor_scene_sources) test/gui/editor/driver.c
