/* A stand-in for the greatest test library (github.com/silentbicycle/greatest), for machines that
 * lack it. It offers the names that our tests use, and prints the same lines for their results. */
#ifndef TEST_SUPPORT_GREATEST_H
#define TEST_SUPPORT_GREATEST_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum greatest_test_res {
    GREATEST_TEST_RES_FAIL = -1,
    GREATEST_TEST_RES_PASS = 0,
    GREATEST_TEST_RES_SKIP = 1
};

/* The macros take no context, so a program has one of these: GREATEST_MAIN_DEFS() defines it. */
typedef struct harness_state {
    const char *suite_filter;
    const char *test_filter;
    bool list_only;
    bool verbose;
    unsigned passed, failed, skipped;

    /* Why and where the current test returned. */
    const char *message;
    const char *file;
    int line;
} harness_state;

extern harness_state harness;

void harness_begin(int argc, char **argv);
int harness_end(void);
void harness_run_suite(const char *name, void (*suite)(void));
bool harness_begin_test(const char *name);
void harness_end_test(const char *name, enum greatest_test_res result);
void harness_note(const char *message, const char *file, int line);

/* These print both values where they differ. */
bool harness_same_text(const char *expected, const char *actual);
bool harness_same_bytes(const void *expected, const void *actual, size_t size);

#define GREATEST_MAIN_DEFS() harness_state harness
#define GREATEST_MAIN_BEGIN() harness_begin(argc, argv)
#define GREATEST_MAIN_END() return harness_end()

#define TEST static enum greatest_test_res
#define SUITE_EXTERN(name) void name(void)
#define SUITE(name)                                                                                \
    SUITE_EXTERN(name);                                                                            \
    void name(void)

#define HARNESS_RUN(name, call)                                                                    \
    do {                                                                                           \
        if (harness_begin_test(name))                                                              \
            harness_end_test(name, call);                                                          \
    } while (0)

#define RUN_SUITE(suite) harness_run_suite(#suite, suite)
#define RUN_TEST(test) HARNESS_RUN(#test, test())
#define RUN_TEST1(test, argument) HARNESS_RUN(#test, test(argument))

#define CHECK_CALL(call)                                                                           \
    do {                                                                                           \
        const enum greatest_test_res harness_result = (call);                                      \
        if (harness_result != GREATEST_TEST_RES_PASS)                                              \
            return harness_result;                                                                 \
    } while (0)

#define HARNESS_RETURN(result, message) return (harness_note(message, __FILE__, __LINE__), result)

#define PASSm(message) HARNESS_RETURN(GREATEST_TEST_RES_PASS, message)
#define FAILm(message) HARNESS_RETURN(GREATEST_TEST_RES_FAIL, message)
#define SKIPm(message) HARNESS_RETURN(GREATEST_TEST_RES_SKIP, message)
#define PASS() PASSm(NULL)
#define FAIL() FAILm(NULL)
#define SKIP() SKIPm(NULL)

#define ASSERTm(message, condition)                                                                \
    do {                                                                                           \
        if (!(condition))                                                                          \
            FAILm(message);                                                                        \
    } while (0)

#define ASSERT_FALSEm(message, condition) ASSERTm(message, !(condition))
#define ASSERT_EQm(message, expected, actual) ASSERTm(message, (expected) == (actual))
#define ASSERT_NEQm(message, unwanted, actual) ASSERTm(message, (unwanted) != (actual))
#define ASSERT_STR_EQm(message, expected, actual)                                                  \
    ASSERTm(message, harness_same_text(expected, actual))
#define ASSERT_MEM_EQm(message, expected, actual, size)                                            \
    ASSERTm(message, harness_same_bytes(expected, actual, size))

/* As in greatest, a failure evaluates both values again in order to print them. */
#define ASSERT_EQ_FMTm(message, expected, actual, format)                                          \
    do {                                                                                           \
        if ((expected) != (actual)) {                                                              \
            printf("expected " format ", but found " format "\n", expected, actual);               \
            FAILm(message);                                                                        \
        }                                                                                          \
    } while (0)

#define ASSERT(condition) ASSERTm(#condition, condition)
#define ASSERT_FALSE(condition) ASSERT_FALSEm(#condition, condition)
#define ASSERT_EQ(expected, actual) ASSERT_EQm(#expected " != " #actual, expected, actual)
#define ASSERT_NEQ(unwanted, actual) ASSERT_NEQm(#unwanted " == " #actual, unwanted, actual)
#define ASSERT_STR_EQ(expected, actual) ASSERT_STR_EQm(#expected " != " #actual, expected, actual)
#define ASSERT_MEM_EQ(expected, actual, size)                                                      \
    ASSERT_MEM_EQm(#expected " != " #actual, expected, actual, size)
#define ASSERT_EQ_FMT(expected, actual, format)                                                    \
    ASSERT_EQ_FMTm(#expected " != " #actual, expected, actual, format)

#endif
