/* Reads and writes the digits itself, so that nothing is rounded and no locale counts. */
#include "recorder/script/decimal.h"

#include "common/text.h"

#include <inttypes.h>
#include <reprise/input.h>

#define DIGITS "0123456789"

enum { PLACES = 4, WANTED_SIZE = 160 };

typedef enum parse_result { PARSED, MALFORMED, TOO_FINE } parse_result;

static parse_result parse_with_point(const char *text, int64_t *exact)
{
    const bool is_negative = *text == '-';
    text += is_negative || *text == '+';
    const size_t whole_count = strspn(text, DIGITS);
    if (text[whole_count] != '.')
        return MALFORMED;
    const char *places = text + whole_count + 1;
    const size_t place_count = strspn(places, DIGITS);
    if (places[place_count] || whole_count + place_count == 0)
        return MALFORMED;
    if (place_count > PLACES && places[PLACES + strspn(places + PLACES, "0")])
        return TOO_FINE;

    int64_t size = 0;
    for (size_t i = 0; i < whole_count; i++) {
        size = size * 10 + (text[i] - '0');
        if (size > UINT32_MAX)
            return MALFORMED;
    }
    for (size_t i = 0; i < PLACES; i++)
        size = size * 10 + (i < place_count ? places[i] - '0' : 0);
    *exact = is_negative ? -size : size;
    return PARSED;
}

static parse_result parse(const char *text, int64_t *exact)
{
    int64_t whole;
    if (!text_to_i64(text, &whole))
        return parse_with_point(text, exact);
    return __builtin_mul_overflow(whole, RP_FRACTION_RANGE, exact) ? MALFORMED : PARSED;
}

bool decimal_read(line_reader *in, const char *what, int64_t lowest, int64_t highest,
                  int64_t *exact)
{
    const char *start = in->next;
    const parse_result result = parse(lines_span(in, "", false), exact);
    if (result == PARSED && *exact >= lowest && *exact <= highest)
        return true;
    char wanted[WANTED_SIZE];
    if (result == TOO_FINE)
        text_format(wanted, sizeof wanted, "%s with at most %d digits after the point", what,
                    PLACES);
    else
        text_format(wanted, sizeof wanted,
                    "%s, a number such as 12 or -0.25, from %" PRId64 " to %" PRId64, what,
                    lowest / RP_FRACTION_RANGE, highest / RP_FRACTION_RANGE);
    in->next = start;
    return lines_expected(in, wanted);
}

void decimal_write(int64_t exact, buffer *out)
{
    const int64_t size = exact < 0 ? -exact : exact;
    put_format(out, " %s%" PRId64, exact < 0 ? "-" : "", size / RP_FRACTION_RANGE);
    int64_t fraction = size % RP_FRACTION_RANGE;
    if (fraction == 0)
        return;
    int places = PLACES;
    for (; fraction % 10 == 0; places--)
        fraction /= 10;
    put_format(out, ".%0*" PRId64, places, fraction);
}
