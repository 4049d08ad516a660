/* Passes options from a parent to a program, as one variable for each flag that is set: --game is
 * REPRISE_OPTION_GAME, and the uses of --set are REPRISE_OPTION_SET_0 and so on. */
#include "common/os/descriptors.h"
#include "common/os/process.h"
#include "common/text.h"
#include "recorder/session/link.h"
#include "recorder/session/options.h"

#include <stdlib.h>

#define VERSION_VARIABLE "REPRISE_LINK_VERSION"

enum { VARIABLE_NAME_SIZE = 96 };

/* `reprise` cannot know that a program links the library, so it adds the preload to any. */
extern void rp_preload_stand_down(void) __attribute__((weak));

__attribute__((constructor)) static void dismiss_preload(void)
{
    if (rp_preload_stand_down)
        rp_preload_stand_down();
}

/* A shell in between would drop a name with a hyphen. */
static const char *variable_name(char out[VARIABLE_NAME_SIZE], const flag *described, size_t use)
{
    text_format(out, VARIABLE_NAME_SIZE, OPTION_PREFIX "%s", described->name);
    if (described->kind == FLAG_LIST)
        text_append(out, VARIABLE_NAME_SIZE, "_%zu", use);
    for (char *letter = out; *letter; letter++) {
        if (*letter == '-')
            *letter = '_';
        else if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    }
    return out;
}

/* The flags of the observers, of a child and of the user, in turn. Past the last it has no name. */
static flag flag_at(size_t index)
{
    for (size_t i = 0; i < MAX_OBSERVERS && observer_table[i]; i++) {
        if (index-- == 0)
            return (flag){observer_table[i]->name, FLAG_NUMBER,
                          .offset = offsetof(run_options, observers) + i * sizeof(optional_number)};
    }
    for (const flag *described = child_flags; described->name; described++) {
        if (index-- == 0)
            return *described;
    }
    return run_flags[index];
}

static bool put_flag(const flag *described, const run_options *options)
{
    char name[VARIABLE_NAME_SIZE];
    char digits[OPTION_NUMBER_SIZE];
    for (size_t use = 0;; use++) {
        const char *value = options_value(described, options, use, digits);
        if (!os_set_variable(variable_name(name, described, use), value))
            return false;
        if (!value || described->kind != FLAG_LIST)
            return true;
    }
}

static bool take_flag(const flag *described, run_options *options, rp_error *error)
{
    char name[VARIABLE_NAME_SIZE];
    string_list *kept = &options->inherited;
    const char *value;
    for (size_t use = 0; (value = getenv(variable_name(name, described, use))); use++) {
        if (!string_list_add(kept, value))
            return error_no_memory(error);
        os_set_variable(name, NULL);
        if (!flag_assign(described, options, kept->items[kept->count - 1], error))
            return false;
    }
    return true;
}

static void keep_descriptors(const run_options *options, bool passed)
{
    int descriptors[INHERITED_DESCRIPTOR_COUNT];
    options_descriptors(options, descriptors);
    for (size_t i = 0; i < COUNT_OF(descriptors); i++) {
        if (descriptors[i] >= 0)
            os_keep_on_exec(descriptors[i], passed);
    }
}

bool options_to_environment(const run_options *options, rp_error *error)
{
    char version[OPTION_NUMBER_SIZE];
    text_format(version, sizeof version, "%d", LINK_VERSION);
    bool done = os_set_variable(VERSION_VARIABLE, version);
    flag described;
    for (size_t i = 0; done && (described = flag_at(i)).name; i++)
        done = put_flag(&described, options);
    keep_descriptors(options, true);
    return done || error_no_memory(error);
}

bool options_from_environment(run_options *options, rp_error *error)
{
    const char *spoken = getenv(VERSION_VARIABLE);
    uint64_t version;
    if (!spoken)
        return true;
    if (!text_to_u64(spoken, &version) || version != LINK_VERSION)
        return error_set(error, RP_BAD_USAGE,
                         "the parent process speaks version %s of Reprise's link, but this build "
                         "speaks version %d",
                         spoken, LINK_VERSION);

    os_set_variable(VERSION_VARIABLE, NULL);
    bool done = true;
    flag described;
    for (size_t i = 0; done && (described = flag_at(i)).name; i++)
        done = take_flag(&described, options, error);
    keep_descriptors(options, false);
    return done;
}
