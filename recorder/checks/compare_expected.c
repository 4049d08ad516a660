/* Judges an expectation, and sees to it that one with a mistake in it fails. */
#include "common/text.h"
#include "recorder/checks/compare.h"
#include "recorder/checks/quotes.h"

#include <jansson.h>
#include <math.h>

/* A long double holds every 64-bit integer, where it matters. */
static bool parse_number(const char *text, long double *number)
{
    int64_t whole;
    uint64_t large;
    if (text_same_word(text, "true") || text_same_word(text, "false")) {
        *number = text_same_word(text, "true");
    } else if (text_to_i64(text, &whole)) {
        *number = (long double)whole;
    } else if (text_to_u64(text, &large)) {
        *number = (long double)large;
    } else {
        json_t *real = json_loads(text, JSON_DECODE_ANY, NULL); /* in any locale */
        const bool is_real = json_is_real(real);
        *number = json_real_value(real);
        json_decref(real);
        return is_real;
    }
    return true;
}

static long double number_at(const field *column, size_t index)
{
    const uint64_t bits = field_bits(column, index);
    double real;
    memcpy(&real, &bits, sizeof real);
    if (column->kind == FIELD_REAL)
        return real;
    return column->kind == FIELD_SIGNED ? (long double)(int64_t)bits : (long double)bits;
}

static bool relates(long double left, comparison relation, long double right)
{
    const bool outcomes[COMPARISON_COUNT] = {
        [COMPARE_EQUAL] = left == right,
        [COMPARE_UNEQUAL] = left != right,
        [COMPARE_LESS] =
            left<right, [COMPARE_AT_MOST] = left <= right, [COMPARE_GREATER] = left> right,
        [COMPARE_AT_LEAST] = left >= right,
    };
    return outcomes[relation];
}

/* Whether a field of whole numbers can never have that value. */
static bool is_impossible(field_kind kind, long double number)
{
    static const struct {
        long double lowest, highest;
    } ranges[] = {
        [FIELD_SIGNED] = {INT64_MIN, INT64_MAX},
        [FIELD_UNSIGNED] = {0, UINT64_MAX},
        [FIELD_BYTES] = {0, UINT8_MAX},
    };
    if (number < ranges[kind].lowest || number > ranges[kind].highest)
        return true;
    return number < 0 ? number != (int64_t)number : number != (uint64_t)number;
}

/* A bound such as `count >= 0` is no mistake, even where the field's type keeps to it. */
static const char *flaw_against_whole(field_kind kind, comparison relation, long double number)
{
    static const char *const flaws[] = {
        [FIELD_SIGNED] = "a whole number, so this could never fail",
        [FIELD_UNSIGNED] = "a whole number without a sign, so this could never fail",
        [FIELD_BYTES] = "a byte from 0 to 255, so this could never fail",
    };
    return relation == COMPARE_UNEQUAL && is_impossible(kind, number) ? flaws[kind] : NULL;
}

/* The table widens a float to a double, which a decimal such as 0.1 then never equals. */
static const char *flaw_against_real(double value, comparison relation, double number)
{
    if (isnan(value))
        return "not a number";
    const bool is_rounded = value != number && value == (float)number;
    return relation == COMPARE_UNEQUAL && is_rounded ? "that number as a float" : NULL;
}

static const char *flaw_against_text(const char *text, const expectation *expected)
{
    long double number;
    if (expected->relation == COMPARE_AT_LEAST && !*expected->value)
        return "a text, so this could never fail";
    if (expected->quoted || strcmp(text, expected->value) == 0)
        return NULL;
    if (quotes_are_needed(expected->value) ||
        (parse_number(expected->value, &number) && !parse_number(text, &number)))
        return "a text; write the value in plain double quotes";
    return NULL;
}

/* Where there is a flaw, it says why the comparison means nothing, whatever its outcome. */
typedef struct outcome {
    bool holds;
    const char *flaw;
} outcome;

static outcome compare_text(const expectation *expected, const char *text)
{
    return (outcome){relates(strcmp(text, expected->value), expected->relation, 0),
                     flaw_against_text(text, expected)};
}

static outcome compare_number(const expectation *expected, field_kind kind, long double value)
{
    const comparison relation = expected->relation;
    long double number;
    if (expected->quoted || !parse_number(expected->value, &number))
        return (outcome){.flaw = "a number"};
    if (kind != FIELD_REAL)
        return (outcome){relates(value, relation, number),
                         flaw_against_whole(kind, relation, number)};
    return (outcome){relates(value, relation, (double)number),
                     flaw_against_real((double)value, relation, (double)number)};
}

bool compare_expected(const expectation *expected, const field *column, size_t index,
                      char actual[FIELD_VALUE_SIZE])
{
    char storage[EXPECTED_VALUE_SIZE];
    const expectation meant = quotes_resolve(expected, storage);
    const outcome found = column->kind == FIELD_TEXT
                              ? compare_text(&meant, field_text(column, index))
                              : compare_number(&meant, column->kind, number_at(column, index));
    field_value_text(column, index, actual);
    if (!found.flaw)
        return found.holds;

    /* A long value must leave room for the flaw. */
    char value[FIELD_VALUE_SIZE];
    text_copy(value, FIELD_VALUE_SIZE - strlen(", ") - strlen(found.flaw), actual);
    text_format(actual, FIELD_VALUE_SIZE, "%s, %s", value, found.flaw);
    return false;
}
