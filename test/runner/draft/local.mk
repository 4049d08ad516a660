unit_tests += test/runner/draft/unit
test_runner_draft_unit_LDFLAGS = -no-install
test_runner_draft_unit_SOURCES = \
	test/runner/draft/main.c \
	test/runner/draft/edits_test.c \
	test/runner/draft/random_edits_test.c \
	test/runner/draft/table.c \
	test/runner/draft/table.h
