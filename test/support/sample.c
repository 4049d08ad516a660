/* Tests that pass, fail and stop on purpose, for harness_test.sh to look at. */
#include <greatest.h>

static const int one = 1;

TEST true_assertions_pass(void)
{
    ASSERT(one);
    ASSERT_FALSE(one == 2);
    ASSERT_EQ(1, one);
    ASSERT_NEQ(2, one);
    ASSERT_EQ_FMT(1, one, "%d");
    ASSERT_STR_EQ("same", "same");
    ASSERT_MEM_EQ("abc", "abd", 2);
    PASS();
}

TEST this_one_is_skipped(void)
{
    SKIPm("no reason");
}

enum { ASSERTION_KINDS = 7 };

TEST a_false_assertion_fails(int kind)
{
    ASSERT(kind != 0);
    ASSERT_FALSE(kind == 1);
    ASSERT_EQ(0, kind == 2);
    ASSERT_NEQ(3, kind);
    ASSERT_EQ_FMT(0, kind == 4, "%d");
    ASSERT_STR_EQ("same", kind == 5 ? "same but longer" : "same");
    ASSERT_MEM_EQ("abc", (kind == 6 ? "abd" : "abc"), 3);
    PASS();
}

TEST a_failed_helper_fails_its_caller(void)
{
    CHECK_CALL(a_false_assertion_fails(0));
    PASS();
}

TEST this_one_exits(void)
{
    exit(EXIT_SUCCESS);
}

SUITE(mixed)
{
    RUN_TEST(true_assertions_pass);
    RUN_TEST(this_one_is_skipped);
    RUN_TEST(a_failed_helper_fails_its_caller);
}

SUITE(failing)
{
    for (int kind = 0; kind < ASSERTION_KINDS; kind++)
        RUN_TEST1(a_false_assertion_fails, kind);
}

SUITE(exiting)
{
    RUN_TEST(true_assertions_pass);
    RUN_TEST(this_one_exits);
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(mixed);
    RUN_SUITE(failing);
    RUN_SUITE(exiting);
    GREATEST_MAIN_END();
}
