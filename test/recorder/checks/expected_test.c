/* Stored expectations against each kind of field: none with a mistake in it may hold. */
#include "common/text.h"
#include "recorder/checks/compare.h"

#include <greatest.h>
#include <math.h>

/* `said` is part of what the failure says of the field, or NULL where the expectation holds. */
typedef struct trial {
    comparison relation;
    const char *word;
    const char *said;
} trial;

TEST the_field_gives(field column, const trial *trials, size_t count)
{
    for (const trial *tried = trials; tried < trials + count; tried++) {
        char actual[FIELD_VALUE_SIZE];
        const expectation expected = {"f", tried->relation, tried->word, .quoted = false};
        ASSERT_EQm(tried->word, !tried->said, compare_expected(&expected, &column, 0, actual));
        ASSERTm(tried->word, !tried->said || strstr(actual, tried->said));
    }
    buffer_clear(&column.data);
    PASS();
}

static field text_field(const char *text)
{
    field column = {.kind = FIELD_TEXT};
    put_text(&column.data, text);
    return column;
}

static field whole_field(field_kind kind, uint64_t bits)
{
    field column = {.kind = kind};
    put_u64(&column.data, bits);
    return column;
}

static field real_field(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return whole_field(FIELD_REAL, bits);
}

TEST a_word_stored_with_its_quotes_means_the_string_in_them(void)
{
    static const char *const words[] = {"'dead'", "‘dead’",  "“dead”",
                                        "„dead“", "“dead\"", "'de\\u0061d'"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const trial when_dead[] = {{COMPARE_UNEQUAL, words[i], "\"dead\""},
                                   {COMPARE_EQUAL, words[i], NULL}};
        CHECK_CALL(the_field_gives(text_field("dead"), when_dead, COUNT_OF(when_dead)));
        CHECK_CALL(
            the_field_gives(text_field("alive"), &(trial){COMPARE_UNEQUAL, words[i], NULL}, 1));
    }
    PASS();
}

TEST a_doubtful_word_or_a_number_fails_against_a_text(void)
{
    static const char *const words[] = {"`dead`", "«dead»",     "'dead", "dead\"",
                                        "“dead'", "'a','b'",    "dead;", "(dead)",
                                        "$MODE",  "dead\u00a0", "3",     "true"};
    char long_text[2 * FIELD_VALUE_SIZE];
    text_format(long_text, sizeof long_text, "a%*s", FIELD_VALUE_SIZE, "");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const trial tried = {COMPARE_UNEQUAL, words[i], "write the value in plain double quotes"};
        CHECK_CALL(the_field_gives(text_field("dead"), &tried, 1));
        CHECK_CALL(the_field_gives(text_field(long_text), &tried, 1));
    }
    return the_field_gives(text_field("a"), &(trial){COMPARE_AT_LEAST, "''", "never fail"}, 1);
}

TEST words_that_fit_a_text_hold_as_they_always_did(void)
{
    static const trial trials[] = {{COMPARE_EQUAL, "12", NULL},
                                   {COMPARE_UNEQUAL, "13", NULL},
                                   {COMPARE_UNEQUAL, "dead", NULL},
                                   {COMPARE_UNEQUAL, "it's", NULL},
                                   {COMPARE_UNEQUAL, "café", NULL}};
    CHECK_CALL(the_field_gives(text_field("12"), trials, COUNT_OF(trials)));
    return the_field_gives(text_field("(none)"), &(trial){COMPARE_EQUAL, "(none)", NULL}, 1);
}

TEST unequal_to_what_a_field_cannot_hold_fails_but_a_wide_bound_holds(void)
{
    static const trial with_sign[] = {
        {COMPARE_UNEQUAL, "3.5", "never fail"}, {COMPARE_LESS, "1e30", NULL},
        {COMPARE_UNEQUAL, "ture", "a number"},  {COMPARE_UNEQUAL, "nan", "a number"},
        {COMPARE_UNEQUAL, "'4'", "a number"},   {COMPARE_UNEQUAL, "-4.0", NULL},
        {COMPARE_AT_LEAST, "0", NULL}};
    static const trial without_sign[] = {{COMPARE_UNEQUAL, "-1", "never fail"},
                                         {COMPARE_AT_LEAST, "0", NULL},
                                         {COMPARE_GREATER, "0", NULL},
                                         {COMPARE_UNEQUAL, "0xffffffffffffffff", NULL}};
    static const trial byte[] = {{COMPARE_UNEQUAL, "256", "never fail"},
                                 {COMPARE_AT_MOST, "255", NULL},
                                 {COMPARE_LESS, "255", NULL}};
    CHECK_CALL(the_field_gives(whole_field(FIELD_SIGNED, 3), with_sign, COUNT_OF(with_sign)));
    CHECK_CALL(
        the_field_gives(whole_field(FIELD_UNSIGNED, 3), without_sign, COUNT_OF(without_sign)));
    return the_field_gives(whole_field(FIELD_BYTES, 3), byte, COUNT_OF(byte));
}

TEST neither_a_nan_nor_the_rounding_of_a_float_counts_as_unequal(void)
{
    static const trial trials[] = {{COMPARE_UNEQUAL, "0.1", "as a float"},
                                   {COMPARE_UNEQUAL, "0.2", NULL}};
    CHECK_CALL(the_field_gives(real_field(0.1f), trials, COUNT_OF(trials)));
    return the_field_gives(real_field(NAN), &(trial){COMPARE_UNEQUAL, "0", "not a number"}, 1);
}

SUITE(expected_values)
{
    RUN_TEST(a_word_stored_with_its_quotes_means_the_string_in_them);
    RUN_TEST(a_doubtful_word_or_a_number_fails_against_a_text);
    RUN_TEST(words_that_fit_a_text_hold_as_they_always_did);
    RUN_TEST(unequal_to_what_a_field_cannot_hold_fails_but_a_wide_bound_holds);
    RUN_TEST(neither_a_nan_nor_the_rounding_of_a_float_counts_as_unequal);
}
