/* Chooses, counts and reports the tests for the stand-in greatest.h. */
#include "test/support/greatest/greatest.h"

#include <unistd.h>

static bool is_chosen(const char *name, const char *filter)
{
    return !filter || strstr(name, filter);
}

void harness_begin(int argc, char **argv)
{
    int option;
    while ((option = getopt(argc, argv, "s:t:lv")) != -1) {
        switch (option) {
        case 's':
            harness.suite_filter = optarg;
            break;
        case 't':
            harness.test_filter = optarg;
            break;
        case 'l':
            harness.list_only = true;
            break;
        case 'v':
            harness.verbose = true;
            break;
        default:
            fprintf(stderr, "usage: %s [-l] [-v] [-s SUITE] [-t TEST]\n", argv[0]);
            exit(EXIT_FAILURE);
        }
    }
    optind = 0; /* the code under test may use getopt() too */
}

int harness_end(void)
{
    if (!harness.list_only)
        printf("Pass: %u, fail: %u, skip: %u.\n", harness.passed, harness.failed, harness.skipped);
    return harness.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

void harness_run_suite(const char *name, void (*suite)(void))
{
    if (!is_chosen(name, harness.suite_filter))
        return;
    printf("* Suite %s:\n", name);
    suite();
}

bool harness_begin_test(const char *name)
{
    if (!is_chosen(name, harness.test_filter))
        return false;
    if (harness.list_only)
        printf("  %s\n", name);
    fflush(stdout); /* the test may crash, or fork */
    return !harness.list_only;
}

void harness_end_test(const char *name, enum greatest_test_res result)
{
    const char *message = harness.message ? harness.message : "";
    if (result == GREATEST_TEST_RES_PASS) {
        harness.passed++;
        if (harness.verbose)
            printf("PASS %s: %s\n", name, message);
    } else if (result == GREATEST_TEST_RES_SKIP) {
        harness.skipped++;
        printf("SKIP %s: %s\n", name, message);
    } else {
        harness.failed++;
        printf("FAIL %s: %s (%s:%d)\n", name, message, harness.file, harness.line);
    }
    fflush(stdout);
}

void harness_note(const char *message, const char *file, int line)
{
    harness.message = message;
    harness.file = file;
    harness.line = line;
}

bool harness_same_text(const char *expected, const char *actual)
{
    if (actual && strcmp(expected, actual) == 0)
        return true;
    printf("expected \"%s\", but found \"%s\"\n", expected, actual ? actual : "(a null pointer)");
    return false;
}

bool harness_same_bytes(const void *expected, const void *actual, size_t size)
{
    const unsigned char *wanted = expected;
    const unsigned char *found = actual;
    for (size_t i = 0; i < size; i++) {
        if (wanted[i] != found[i]) {
            printf("expected 0x%02x at byte %zu, but found 0x%02x\n", wanted[i], i, found[i]);
            return false;
        }
    }
    return true;
}
