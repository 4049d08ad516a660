shell_tests += test/cli/dump_test.sh test/cli/edit_test.sh test/cli/info_test.sh test/cli/repair_test.sh
EXTRA_DIST += test/cli/walk.sh
shell_tests += test/cli/usage_test.sh
