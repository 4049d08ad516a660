/* Names the rules. */
#include "common/rules.h"

#include "common/list.h"
#include "common/text.h"

#include <string.h>

#define NO_RULES "none"

static const struct {
    const char *name;
    uint32_t bit;
} known[] = {{NO_RULES, 0},
             {"own-renderer", RULE_OWN_RENDERER},
             {"mixed-sound", RULE_MIXED_SOUND},
             {"turns", RULE_TURNS},
             {"pinned-answers", RULE_PINNED_ANSWERS},
             {"pinned-machine", RULE_PINNED_MACHINE}};

static bool add_rule(const char *name, uint32_t *rules)
{
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (text_same_word(name, known[i].name)) {
            *rules |= known[i].bit;
            return true;
        }
    }
    return false;
}

bool rules_parse(const char *text, uint32_t *rules, rp_error *error)
{
    static const char separators[] = ", \t";
    *rules = 0;
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        const size_t length = strcspn(text, separators);
        char name[RULES_TEXT_SIZE];
        char names[RULES_TEXT_SIZE];
        text_format(name, sizeof name, "%.*s", (int)length, text);
        if (!add_rule(name, rules))
            return error_set(
                error, RP_BAD_FILE,
                "'%s' is not a rule that this Reprise has; expected some of %s, or " NO_RULES, name,
                rules_text(names, TODAYS_RULES));
        text += length;
    }
    return true;
}

const char *rules_text(char out[RULES_TEXT_SIZE], uint32_t rules)
{
    text_copy(out, RULES_TEXT_SIZE, rules ? "" : NO_RULES);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (rules & known[i].bit)
            text_append(out, RULES_TEXT_SIZE, "%s%s", *out ? "," : "", known[i].name);
    }
    return out;
}
