# It links the shared library, as a user's program does.
check_PROGRAMS += test/recorder/program/walker
test_recorder_program_walker_LDADD = libreprise.la
test_recorder_program_walker_LDFLAGS = -no-install
test_recorder_program_walker_SOURCES = test/recorder/program/walker.c
EXTRA_DIST += test/recorder/program/walker.sh

shell_tests += \
	test/recorder/program/hotkeys_test.sh \
	test/recorder/program/life_test.sh \
	test/recorder/program/paths_test.sh
