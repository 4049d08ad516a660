/* Builds the header of a run. */
#include "recorder/session/start.h"

#include "common/os/path.h"
#include "common/os/process.h"
#include "common/os/time.h"
#include "common/settings.h"
#include "common/text.h"

/* Looks for a path that starts with a slash in each folder above a file, the nearest first. */
static bool find_above(char found[PATH_SIZE], const char *file, const char *ending)
{
    for (int length = (int)strlen(file); length >= 0; length--) {
        if (file[length] == '/' && text_format(found, PATH_SIZE, "%.*s%s", length, file, ending) &&
            os_exists(found))
            return true;
    }
    return false;
}

/* A recording and its game may have moved together, as to another checkout of a project. The
 * longest ending of the old path that is found counts. A script needs no search, as its path is
 * relative, and has no hash to tell a namesake by. */
bool start_find_moved_game(header *head, const char *recording_path)
{
    const char *game = head->conditions.game;
    char file[PATH_SIZE];
    char found[PATH_SIZE];
    if (!*game || os_exists(game) || strlen(game) >= PATH_SIZE ||
        !os_absolute_path(file, recording_path))
        return true;
    for (const char *ending = strchr(game, '/'); ending; ending = strchr(ending + 1, '/')) {
        if (find_above(found, file, ending))
            return text_assign(&head->conditions.game, found);
    }
    return true;
}

static bool start_replay(header *head, const session_plan *plan, rp_error *error)
{
    const recording *replayed = plan->replayed;
    const bool is_named_by_its_file = replayed->header.conditions.is_unmodified && plan->program;
    if (!is_named_by_its_file && !text_same_word(replayed->header.engine, plan->setup.name))
        return error_set(error, RP_BAD_FILE, "%s: it is a recording of %s, not of %s",
                         replayed->medium.path, replayed->header.engine, plan->setup.name);
    return (header_copy(head, &replayed->header) &&
            (replayed->is_script || start_find_moved_game(head, replayed->medium.path))) ||
           error_no_memory(error);
}

static bool start_live(header *head, const session_plan *plan, rp_error *error)
{
    head->channels = ALL_CHANNELS;
    head->conditions.rules = TODAYS_RULES;
    head->conditions.seed = os_entropy();
    head->conditions.date = (int64_t)number_or(plan->options->date, (uint64_t)os_date());
    return !plan->user_settings ||
           settings_assign(&head->conditions.settings, plan->user_settings, error);
}

/* "/usr/lib/libretro/nestopia_libretro.so" is the core "nestopia". */
static bool assign_core_name(char **owner, const char *core)
{
    static const char *const endings[] = {".so", "_libretro"};
    if (!text_assign(owner, path_name(core)))
        return false;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with(*owner, endings[i]))
            (*owner)[strlen(*owner) - strlen(endings[i])] = '\0';
    }
    return true;
}

static bool apply_options(header *head, const run_options *options, rp_error *error)
{
    conditions *fixed = &head->conditions;
    fixed->seed = number_or(options->random_seed, fixed->seed);
    fixed->is_unmodified |= options->is_unmodified;
    if (!options_change_rules(options, &fixed->rules, error) ||
        !options_change_header(options, head, error) ||
        !settings_assign(&fixed->settings, &options->settings, error))
        return false;

    char game[PATH_SIZE];
    if (options->game && !os_absolute_path(game, options->game))
        return error_set(error, RP_BAD_USAGE, "%s: the path is too long", options->game);
    return ((!options->game || text_assign(&fixed->game, game)) &&
            (!options->core || assign_core_name(&fixed->core, options->core))) ||
           error_no_memory(error);
}

static bool note_circumstances(header *head, const session_plan *plan)
{
    char platform[PLATFORM_TEXT_SIZE];
    head->own_loop = plan->program != NULL;

    /* No rule is about the VM, but the checks of a program's recording follow that program's. */
    if (!head->own_loop && !(plan->replayed && *plan->replayed->header.platform))
        head->conditions.rules = 0;
    const run_options *options = plan->options;
    head->chosen.is_known &= plan->arguments && plan->arguments->count == head->arguments.count;
    if (options->chosen_arguments.given) {
        head->chosen.is_known = true;
        head->chosen.count = (uint32_t)options->chosen_arguments.value;
        head->chosen.later = (uint32_t)options->later_arguments.value;
    }
    string_list_clear(&head->arguments);
    return text_assign(&head->engine, plan->setup.name) &&
           text_assign(&head->version, plan->setup.version ? plan->setup.version : "") &&
           text_assign(&head->platform, os_platform(platform)) &&
           (!plan->arguments || string_list_add_all(&head->arguments, plan->arguments));
}

bool start_header(header *head, const session_plan *plan, rp_error *error)
{
    return (plan->replayed ? start_replay(head, plan, error) : start_live(head, plan, error)) &&
           apply_options(head, plan->options, error) &&
           (note_circumstances(head, plan) || error_no_memory(error));
}

static bool differ(const header *first, const header *second)
{
    buffer one = {0};
    buffer other = {0};
    header_encode(first, &one);
    header_encode(second, &other);
    const bool do_differ = one.failed || other.failed || one.size != other.size ||
                           memcmp(one.data, other.data, one.size) != 0;
    buffer_clear(&one);
    buffer_clear(&other);
    return do_differ;
}

/* The game's data is known by its hash, wherever it is. */
bool start_changes_checks(const header *recorded, const run_options *options)
{
    run_options counted = *options;
    counted.labels = (recording_labels){0};
    counted.game = counted.core = NULL;
    header changed = {0};
    rp_error error;
    const bool changes = options->allow_changed_data || options->upgrades || options->shifts.plan ||
                         options->shifts.searches || !header_copy(&changed, recorded) ||
                         !apply_options(&changed, &counted, &error) || differ(recorded, &changed);
    header_clear(&changed);
    return changes;
}

static void compare(const char *what, const char *recorded, const char *now, char *out,
                    size_t capacity)
{
    if (strcmp(recorded, now) != 0)
        text_append(out, capacity, "%s%s: recorded '%s', now '%s'", *out ? "; " : "", what,
                    recorded, now);
}

static const char *join(char out[VERDICT_MESSAGE_SIZE], const string_list *words)
{
    out[0] = '\0';
    for (size_t i = 0; i < words->count; i++)
        text_append(out, VERDICT_MESSAGE_SIZE, "%s%s", i ? " " : "", words->items[i]);
    return out;
}

void start_compare_circumstances(const header *recorded, const header *now, char *out,
                                 size_t capacity)
{
    out[0] = '\0';
    if (!*recorded->platform)
        return; /* a script was never run */
    char recorded_arguments[VERDICT_MESSAGE_SIZE];
    char arguments[VERDICT_MESSAGE_SIZE];
    compare("version", recorded->version, now->version, out, capacity);
    compare("platform", recorded->platform, now->platform, out, capacity);
    compare("arguments", join(recorded_arguments, &recorded->arguments),
            join(arguments, &now->arguments), out, capacity);
}
