/* Decimal numbers and times, as a timeline spells them, read without floating point. */
#ifndef ENGINES_DEMO_NUMBERS_H
#define ENGINES_DEMO_NUMBERS_H

#include "engines/kit/fixed.h"

#include <stdbool.h>

/* Such as "-1.25". False for anything else, and beyond 32767. */
bool parse_fixed(const char *text, fixed *value);

/* Seconds ("7.5"), minutes and seconds ("1:07.5") or rows ("64r"), to the nearest tick. False for
 * anything else, and beyond LAST_TICK. */
bool parse_ticks(const char *text, int32_t *ticks);

#endif
