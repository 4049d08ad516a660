
include test/recorder/format/local.mk
include test/recorder/program/local.mk
include test/recorder/script/local.mk
unit_tests += test/recorder/unit
test_recorder_unit_LDFLAGS = -no-install
test_recorder_unit_SOURCES = \
	test/recorder/main.c \
	test/recorder/checks_test.c \
	test/recorder/large_test.c

unit_tests += test/recorder/allocation
test_recorder_allocation_LDFLAGS = -no-install
test_recorder_allocation_SOURCES = test/recorder/allocation_test.c

shell_tests += \
	test/recorder/checks_test.sh \
	test/recorder/conditions_test.sh \
	test/recorder/survival_test.sh

if WITH_SDL
shell_tests += test/recorder/crash_in_window_test.sh
endif
EXTRA_DIST += test/recorder/crash_in_window_test.sh
