shell_tests += test/cli/dump_test.sh test/cli/edit_test.sh test/cli/info_test.sh test/cli/repair_test.sh
EXTRA_DIST += test/cli/walk.sh
shell_tests += test/cli/checkout_test.sh test/cli/escapes_test.sh
shell_tests += test/cli/usage_test.sh
shell_tests += test/cli/record_test.sh

# It forks thousands of times, which takes minutes under ASan.
slow_tests += test/cli/sabotage
check_PROGRAMS += test/cli/sabotage
test_cli_sabotage_SOURCES = test/cli/sabotage_test.c
test_cli_sabotage_LDADD = $(libcore_la_OBJECTS) $(LDADD)
test_cli_sabotage_LDFLAGS = -no-install $(reprise_LDFLAGS) \
	-Wl,--wrap=malloc,--wrap=calloc,--wrap=reallocarray,--wrap=strdup,--wrap=vasprintf \
	-Wl,--wrap=realloc,--wrap=strndup,--wrap=asprintf \
	-Wl,--wrap=write,--wrap=fsync,--wrap=rename
shell_tests += test/cli/manual_test.sh
