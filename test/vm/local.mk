unit_tests += test/vm/unit
test_vm_unit_LDFLAGS = -no-install
test_vm_unit_SOURCES = \
	test/vm/main.c \
	test/vm/attract_test.c \
	test/common/fixture.c \
	test/vm/seek_test.c \
	test/vm/user_files_test.c \
	test/vm/loop_test.c

shell_tests += test/vm/attract_test.sh
