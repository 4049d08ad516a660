/* The rules of the machine that a program sees. A recording lists those that it was made under, and
 * its replay uses the same. One of release 1 lists none. */
#ifndef COMMON_RULES_H
#define COMMON_RULES_H

#include "common/error.h"

/* A set of rules is a bit for each. */
enum {
    RULE_OWN_RENDERER = 1 << 0,   /* the game keeps its renderer, and has no canvas */
    RULE_MIXED_SOUND = 1 << 1,    /* it may have several sound devices, and OpenAL's count */
    RULE_TURNS = 1 << 2,          /* its threads take turns; the user may do without this one */
    RULE_PINNED_ANSWERS = 1 << 3, /* it gets SDL's own answers of cursors, pads and displays */
    RULE_PINNED_MACHINE = 1 << 4, /* its files, names and addresses are the same in every run */
    TODAYS_RULES = RULE_OWN_RENDERER | RULE_MIXED_SOUND | RULE_TURNS | RULE_PINNED_ANSWERS |
                   RULE_PINNED_MACHINE,
    RULES_TEXT_SIZE = 256
};

static inline bool rules_are_outdated(uint32_t rules)
{
    return (rules | RULE_TURNS) != TODAYS_RULES;
}

/* Reads names with spaces or commas between them, or "none". */
bool rules_parse(const char *text, uint32_t *rules, rp_error *error);

const char *rules_text(char out[RULES_TEXT_SIZE], uint32_t rules);

#endif
