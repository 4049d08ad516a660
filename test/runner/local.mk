
shell_tests += test/runner/audit_test.sh
check_LTLIBRARIES += test/runner/flawed.la
test_runner_flawed_la_SOURCES = test/runner/flawed.c
test_runner_flawed_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)
