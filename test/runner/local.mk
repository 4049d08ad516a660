
shell_tests += test/runner/audit_test.sh
check_LTLIBRARIES += test/runner/flawed.la
test_runner_flawed_la_SOURCES = test/runner/flawed.c
test_runner_flawed_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)
shell_tests += \
	test/runner/faults_test.sh \
	test/runner/program_test.sh \
	test/runner/recipes_test.sh \
	test/runner/reports_test.sh \
	test/runner/suite_test.sh \
	test/runner/update_test.sh
EXTRA_DIST += test/runner/lib.sh

unit_tests += test/runner/pool
test_runner_pool_SOURCES = test/runner/pool_test.c
test_runner_pool_LDFLAGS = -no-install

shell_tests += test/runner/export_test.sh
check_LTLIBRARIES += test/runner/clapper.la
test_runner_clapper_la_SOURCES = test/runner/clapper.c
test_runner_clapper_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)

check_LTLIBRARIES += test/runner/search/vault.la
test_runner_search_vault_la_SOURCES = test/runner/search/vault.c
test_runner_search_vault_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)
shell_tests += \
	test/runner/search/explore_test.sh \
	test/runner/search/minimize_test.sh \
	test/runner/search/place_test.sh
EXTRA_DIST += test/runner/search/lib.sh
