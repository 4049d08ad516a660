unit_tests += test/recorder/format/unit
test_recorder_format_unit_LDFLAGS = -no-install
test_recorder_format_unit_SOURCES = \
	test/recorder/format/damage_test.c \
	test/recorder/format/limits_test.c \
	test/recorder/format/main.c \
	test/recorder/format/pixel_block_test.c \
	test/recorder/format/records_test.c \
	test/recorder/format/specimen.c \
	test/recorder/format/specimen.h
