/* Reads decimals as whole millionths. */
#include "engines/demo/numbers.h"

#include "engines/demo/tempo.h"

#include <string.h>
#include <strings.h>

enum { MILLION = 1000000, MAX_WHOLE_DIGITS = 7, SECONDS_PER_MINUTE = 60 };

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

/* Returns what follows the number, or NULL where there is none. */
static const char *take_decimal(const char *text, int64_t *millionths)
{
    const size_t whole_digits = count_digits(text);
    if (whole_digits > MAX_WHOLE_DIGITS)
        return NULL;
    *millionths = 0;
    for (size_t i = 0; i < whole_digits; i++)
        *millionths = *millionths * 10 + (int64_t)(*text++ - '0') * MILLION;
    if (*text != '.' || count_digits(text + 1) == 0)
        return whole_digits ? text : NULL;

    text++;
    for (int64_t worth = MILLION / 10; *text >= '0' && *text <= '9'; worth /= 10)
        *millionths += (*text++ - '0') * worth;
    return text;
}

static int64_t round_to(int64_t millionths, int64_t units_per_one)
{
    return (millionths * units_per_one + MILLION / 2) / MILLION;
}

bool parse_fixed(const char *text, fixed *value)
{
    int64_t millionths;
    const char *rest = take_decimal(text + (*text == '-' || *text == '+'), &millionths);
    if (!rest || *rest || millionths > (int64_t)INT16_MAX * MILLION)
        return false;
    *value = (fixed)round_to(millionths, FIXED_ONE) * (*text == '-' ? -1 : 1);
    return true;
}

bool parse_ticks(const char *text, int32_t *ticks)
{
    int64_t millionths;
    const char *rest = take_decimal(text, &millionths);
    if (!rest)
        return false;

    const bool in_rows = strcasecmp(rest, "r") == 0;
    if (*rest == ':') {
        int64_t seconds;
        rest = take_decimal(rest + 1, &seconds);
        if (!rest || millionths % MILLION != 0 || seconds >= SECONDS_PER_MINUTE * MILLION)
            return false;
        millionths = millionths * SECONDS_PER_MINUTE + seconds;
    }
    const int64_t rounded = round_to(millionths, in_rows ? TICKS_PER_ROW : TICKS_PER_SECOND);
    if ((*rest && !in_rows) || rounded > LAST_TICK)
        return false;
    *ticks = (int32_t)rounded;
    return true;
}
