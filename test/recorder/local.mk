
include test/recorder/format/local.mk
include test/recorder/program/local.mk
include test/recorder/script/local.mk
include test/recorder/seek/local.mk
unit_tests += test/recorder/unit
test_recorder_unit_LDFLAGS = -no-install
test_recorder_unit_SOURCES = \
	test/recorder/main.c \
	test/recorder/checks/checks_test.c \
	test/recorder/checks/expected_test.c \
	test/recorder/checks/likeness_test.c \
	test/recorder/checks/pixel_hasher_test.c \
	test/recorder/session/backlog_test.c \
	test/recorder/session/large_test.c \
	test/recorder/session/session_test.c \
	test/recorder/watch/changes_test.c

unit_tests += test/recorder/session/allocation
test_recorder_session_allocation_LDFLAGS = -no-install
test_recorder_session_allocation_SOURCES = test/recorder/session/allocation_test.c

shell_tests += \
	test/recorder/checks/checks_test.sh \
	test/recorder/session/conditions_test.sh \
	test/recorder/session/take_over_test.sh \
	test/recorder/session/survival_test.sh

if WITH_SDL
shell_tests += test/recorder/session/crash_in_window_test.sh
endif
EXTRA_DIST += test/recorder/session/crash_in_window_test.sh
