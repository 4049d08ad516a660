test_engines_unit_SOURCES += \
	test/engines/demo/show_test.c \
	test/engines/demo/track_test.c

shell_tests += test/engines/demo/play_test.sh test/engines/demo/rocket_test.sh
check_PROGRAMS += test/engines/demo/editor
test_engines_demo_editor_LDADD =
