/* Settles the value of each option that a core declares. */
#include "engines/libretro/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_CHOICES = RETRO_NUM_CORE_OPTION_VALUES_MAX, CHOICE_LIST_SIZE = 700 };

struct core_option {
    core_option *next;
    const char *value;
    char key[]; /* followed by the value */
};

typedef struct retro_core_option_value choice;

static const char *find_choice(const choice *choices, size_t count, const char *wanted)
{
    const char *in_other_case = NULL;
    for (size_t i = 0; wanted && i < count; i++) {
        if (strcmp(choices[i].value, wanted) == 0)
            return choices[i].value;
        if (strcasecmp(choices[i].value, wanted) == 0)
            in_other_case = choices[i].value;
    }
    return in_other_case;
}

static void refuse(rp_system *system, const char *key, const choice *choices, size_t count)
{
    char list[CHOICE_LIST_SIZE] = "";
    for (size_t i = 0, used = 0; i < count && used < sizeof list; i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "",
                                 choices[i].value);
    rp_fail(system, RP_BAD_USAGE, "the setting %s is '%s'; expected one of: %s", key,
            rp_setting(system, key, ""), list);
}

static const core_option *find_option(const core_options *options, const char *key)
{
    const core_option *option = options->first;
    while (option && strcmp(option->key, key) != 0)
        option = option->next;
    return option;
}

/* An earlier value is hidden rather than freed, since the core may still point to it. */
static void store(core_options *options, const char *key, const char *value)
{
    const core_option *known = find_option(options, key);
    if (known && strcmp(known->value, value) == 0)
        return;
    const size_t key_size = strlen(key) + 1;
    const size_t value_size = strlen(value) + 1;
    core_option *option = malloc(sizeof *option + key_size + value_size);
    if (!option) {
        rp_fail(options->system, RP_FAILED, "out of memory");
        return;
    }
    option->next = options->first;
    memcpy(option->key, key, key_size);
    option->value = memcpy(option->key + key_size, value, value_size);
    options->first = option;
}

static void settle(core_options *options, const char *key, const choice *choices, size_t count,
                   const char *fallback)
{
    if (count == 0)
        return;
    const char *setting = rp_setting(options->system, key, NULL);
    const char *value = find_choice(choices, count, setting ? setting : fallback);
    if (setting && !value)
        refuse(options->system, key, choices, count);
    store(options, key, value ? value : choices[0].value);
}

static size_t count_choices(const choice choices[MAX_CHOICES])
{
    size_t count = 0;
    while (count < MAX_CHOICES && choices[count].value)
        count++;
    return count;
}

/* `list` is "first|second|third", of any length. */
static void settle_from_list(core_options *options, const char *key, const char *list)
{
    char *copy = strdup(list);
    choice *choices = calloc(strlen(list) + 1, sizeof *choices);
    if (copy && choices) {
        size_t count = 0;
        for (char *rest = copy; rest; count++)
            choices[count].value = strsep(&rest, "|");
        settle(options, key, choices, count, NULL);
    } else {
        rp_fail(options->system, RP_FAILED, "out of memory");
    }
    free(choices);
    free(copy);
}

void core_options_declare_v0(core_options *options, const struct retro_variable *variables)
{
    static const char after_description[] = "; ";
    for (; variables->key; variables++) {
        const char *list = variables->value ? strstr(variables->value, after_description) : NULL;
        if (list)
            settle_from_list(options, variables->key, list + strlen(after_description));
    }
}

void core_options_declare_v1(core_options *options,
                             const struct retro_core_option_definition *definitions)
{
    for (; definitions && definitions->key; definitions++)
        settle(options, definitions->key, definitions->values, count_choices(definitions->values),
               definitions->default_value);
}

void core_options_declare_v2(core_options *options, const struct retro_core_options_v2 *declared)
{
    const struct retro_core_option_v2_definition *definitions =
        declared ? declared->definitions : NULL;
    for (; definitions && definitions->key; definitions++)
        settle(options, definitions->key, definitions->values, count_choices(definitions->values),
               definitions->default_value);
}

const char *core_options_value(const core_options *options, const char *key)
{
    const core_option *option = find_option(options, key);
    return option ? option->value : rp_setting(options->system, key, NULL);
}

void core_options_clear(core_options *options)
{
    while (options->first) {
        core_option *option = options->first;
        options->first = option->next;
        free(option);
    }
}
