unit_tests += test/common/unit
test_common_unit_LDFLAGS = -no-install
test_common_unit_SOURCES = \
	test/common/main.c \
	test/common/fixture.c \
	test/common/fixture.h \
	test/common/bytes_test.c \
	test/common/clock_test.c \
	test/common/events_test.c \
	test/common/field_names_test.c \
	test/common/spelling_test.c \
	test/common/state_test.c
