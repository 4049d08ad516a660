/* The rules of the machine that a program sees. A recording lists those that it was made under, and
 * its replay uses the same. One of release 1 lists none. */
#ifndef COMMON_RULES_H
#define COMMON_RULES_H

#include "common/error.h"

/* A set of rules is a bit for each. */
enum {
    RULE_OWN_RENDERER = 1 << 0, /* the game keeps its renderer, and has no canvas */
    TODAYS_RULES = RULE_OWN_RENDERER,
    RULES_TEXT_SIZE = 256
};

/* Reads names with spaces or commas between them, or "none". */
bool rules_parse(const char *text, uint32_t *rules, rp_error *error);

const char *rules_text(char out[RULES_TEXT_SIZE], uint32_t rules);

#endif
