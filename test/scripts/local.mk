shell_tests += \
	test/scripts/check_includes_test.sh \
	test/scripts/names_test.sh \
	test/scripts/setup_test.sh
