unit_tests += test/recorder/script/unit
test_recorder_script_unit_LDFLAGS = -no-install
test_recorder_script_unit_SOURCES = \
	test/recorder/format/specimen.c \
	test/recorder/format/specimen.h \
	test/recorder/script/dump_limits_test.c \
	test/recorder/script/errors_test.c \
	test/recorder/script/language_test.c \
	test/recorder/script/limits_test.c \
	test/recorder/script/main.c

shell_tests += test/recorder/script/settings_test.sh
