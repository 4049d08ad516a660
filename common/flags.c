/* Checks the value of a flag, and stores it. */
#include "common/flags.h"

#include "common/text.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

const flag *flag_find(const flag *table, const char *name)
{
    for (; table->name; table++) {
        if (strcmp(table->name, name) == 0)
            return table;
    }
    return NULL;
}

static bool assign_number(const flag *described, optional_number *number, const char *value,
                          rp_error *error)
{
    const uint64_t highest = described->highest ? described->highest : UINT64_MAX;
    number->given = text_to_u64(value, &number->value) && number->value >= described->lowest &&
                    number->value <= highest;
    return number->given ||
           error_set(error, RP_BAD_USAGE,
                     "--%s is '%s'; expected a whole number from %" PRIu64 " to %" PRIu64,
                     described->name, value, described->lowest, highest);
}

bool flag_assign(const flag *described, void *options, const char *value, rp_error *error)
{
    assert(value || described->kind == FLAG_SWITCH);
    void *member = (char *)options + described->offset;
    if ((described->kind == FLAG_TEXT || described->kind == FLAG_LIST) &&
        !text_is_utf8(value, strlen(value)))
        return error_set(error, RP_BAD_USAGE, "the value of --%s is not UTF-8", described->name);
    if (described->kind == FLAG_PATH && !*value)
        return error_set(error, RP_BAD_USAGE, "the value of --%s is empty", described->name);

    switch (described->kind) {
    case FLAG_SWITCH:
        *(bool *)member = true;
        return true;
    case FLAG_NUMBER:
        return assign_number(described, member, value, error);
    case FLAG_LIST:
        return string_list_add(member, value) || error_no_memory(error);
    default:
        *(const char **)member = value;
        return true;
    }
}

bool flag_is_given(const flag *described, const void *options)
{
    const void *member = (const char *)options + described->offset;
    switch (described->kind) {
    case FLAG_SWITCH:
        return *(const bool *)member;
    case FLAG_NUMBER:
        return ((const optional_number *)member)->given;
    case FLAG_LIST:
        return ((const string_list *)member)->count > 0;
    default:
        return *(const char *const *)member != NULL;
    }
}
