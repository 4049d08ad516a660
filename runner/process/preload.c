/* Finds the preload, and makes the surroundings that are the same for every user. */
#include "runner/process/preload.h"

#include "backends/machine/identity.h"
#include "backends/preload/handover.h"
#include "common/os/executable.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/os/time.h"
#include "common/os/tree.h"
#include "common/text.h"
#include "runner/files/prepare.h"
#include "runner/process/home.h"

#include <stdlib.h>

/* Where Debian keeps sdl12-compat beside the original SDL 1.2. The loader fills in $LIB. */
#define SDL1_COMPAT_FOLDER "/usr/$LIB/sdl12-compat"

enum { VARIABLE_NAME_SIZE = 64 };

/* Caches hold what drivers compile, and are not worth keeping. */
static const variable scratch_folders[] = {
    {"HOME", SCRATCH_HOME},
    {"XDG_DATA_HOME", SCRATCH_HOME "/.local/share"},
    {"XDG_STATE_HOME", SCRATCH_HOME "/.local/state"},
    {"XDG_CONFIG_HOME", SCRATCH_HOME "/.config"},
    {"XDG_CACHE_HOME", SCRATCH_CACHE},
};

/* Under RULE_PINNED_MACHINE. */
static const variable identity[] = {
    {"USER", USER_NAME},
    {"LOGNAME", USER_NAME},
    {"HOSTNAME", NULL},
    {"TMPDIR", SCRATCH_ALIAS "/" SCRATCH_TEMPORARY},
};

/* The display and the sound server look for these in the home, unless they are told. */
static const variable real_home_files[] = {
    {"XAUTHORITY", ".Xauthority"},
    {"PULSE_COOKIE", ".config/pulse/cookie"},
};

static bool find_library(char out[PATH_SIZE])
{
    /* In the build tree, and in an installation that was moved. */
    static const char *const places[] = {".libs/" PRELOAD_LIBRARY, "../lib/" PRELOAD_LIBRARY};
    char program[PATH_SIZE];
    for (size_t i = 0; i < COUNT_OF(places) && os_program_path(program); i++) {
        if (path_beside(out, program, places[i]) && os_is_file(out))
            return true;
    }
    return path_join(out, LIBDIR, PRELOAD_LIBRARY) && os_is_file(out);
}

/* The front or the back may be NULL, and the middle is then left out. */
static bool set_joined(const char *name, const char *front, const char *middle, const char *back)
{
    buffer value = {0};
    put_format(&value, "%s%s%s", front ? front : "", front && back ? middle : "", back ? back : "");
    const char *text = buffer_text(&value);
    const bool done = !value.failed && os_set_variable(name, text);
    buffer_clear(&value);
    return done;
}

static bool save_variables(void)
{
    static const char *const names[] = {SAVED_VARIABLES};
    bool saved = true;
    for (size_t i = 0; saved && i < COUNT_OF(names); i++) {
        char saved_name[VARIABLE_NAME_SIZE];
        const char *value = getenv(names[i]);
        text_format(saved_name, sizeof saved_name, SAVED_PREFIX "%s", names[i]);
        saved = set_joined(saved_name, value ? "" : NULL, "=", value);
    }
    return saved;
}

/* The program knows the scratch folder as `shown`. */
static bool move_home(const char *scratch, const char *shown, rp_error *error)
{
    char path[PATH_SIZE];
    const char *home = getenv("HOME");
    bool moved = true;
    for (size_t i = 0; home && moved && i < COUNT_OF(real_home_files); i++) {
        if (!getenv(real_home_files[i].name) && path_join(path, home, real_home_files[i].value) &&
            os_exists(path))
            moved = os_set_variable(real_home_files[i].name, path);
    }
    for (size_t i = 0; moved && i < COUNT_OF(scratch_folders); i++) {
        text_format(path, sizeof path, "%s/%s/", scratch, scratch_folders[i].value);
        if (!os_make_parents(path, error))
            return false;
        moved = set_joined(scratch_folders[i].name, shown, "/", scratch_folders[i].value);
    }
    return moved || error_no_memory(error);
}

/* The loader splits LD_PRELOAD at spaces, which the library's own path may hold. ASan's library
 * would insist on being the first. */
static bool add_library(const char *scratch, const char *library, rp_error *error)
{
    char link[PATH_SIZE];
    path_join(link, scratch, PRELOAD_LIBRARY);
    const bool needs_link = strpbrk(library, " :") != NULL;
    return (!needs_link || os_make_link(link, library, error)) &&
           ((set_joined("LD_PRELOAD", getenv("LD_PRELOAD"), ":", needs_link ? link : library) &&
             set_joined("ASAN_OPTIONS", "verify_asan_link_order=0", ":", getenv("ASAN_OPTIONS"))) ||
            error_no_memory(error));
}

/* The preload answers before the session has read or made its header. */
static bool fix_conditions(const header *recorded, run_options *options, rp_error *error)
{
    const uint64_t seed = recorded ? recorded->conditions.seed : os_entropy();
    const int64_t date = recorded ? recorded->conditions.date : os_date();
    options->random_seed = (optional_number){true, number_or(options->random_seed, seed)};
    options->date = (optional_number){true, (uint64_t)date};

    /* Another build of the game may well have another file name. */
    if (recorded)
        options->engine = recorded->own_loop || !*recorded->platform ? recorded->engine : NULL;

    uint32_t rules = recorded ? recorded->conditions.rules : TODAYS_RULES;
    if (!options_change_rules(options, &rules, error))
        return false;
    options->rules = (optional_number){true, rules};
    return true;
}

/* OpenMP waits without libc, so its threads could take no turns. It works as well with one. */
static bool limit_openmp(const run_options *options, rp_error *error)
{
    return !(options->rules.value & RULE_TURNS) ||
           (os_set_variable("OMP_NUM_THREADS", "1") && os_set_variable("OMP_THREAD_LIMIT", "1")) ||
           error_no_memory(error);
}

/* See backends/preload/jump_table.c. The user's own choice of an SDL comes first. */
static bool reach_all_games(const run_options *options, rp_error *error)
{
    if (!(options->rules.value & RULE_PINNED_MACHINE))
        return true;
    const char *folders = getenv("LD_LIBRARY_PATH");
    if (!set_joined("LD_LIBRARY_PATH", folders && *folders ? folders : NULL, ":",
                    SDL1_COMPAT_FOLDER) ||
        (!getenv("SDL_DYNAMIC_API") && !os_set_variable("SDL_DYNAMIC_API", PRELOAD_LIBRARY)))
        return error_no_memory(error);
    return os_ignore_set_id_bits(error);
}

static bool pin_identity(const job *work, const run_options *options, rp_error *error)
{
    char temporary[PATH_SIZE];
    for (size_t i = 0; i < COUNT_OF(identity); i++) {
        if (!os_set_variable(identity[i].name, identity[i].value))
            return error_no_memory(error);
    }
    if (!work->random_addresses && !os_fix_addresses(error)) {
        link_progress *shared =
            os_map((int)options->link.progress_descriptor.value, sizeof *shared);
        if (shared)
            shared->unpinned |= UNPINNED_ADDRESSES;
        os_unmap(shared, sizeof *shared);
    }
    path_join(temporary, options->scratch, SCRATCH_TEMPORARY "/");
    return os_make_parents(temporary, error);
}

/* What is wrong with the home is nothing to a program that links the library. */
static bool prepare_scratch(const job *work, const recording *replayed, const run_options *options,
                            rp_error *error)
{
    const bool pins = options->rules.value & RULE_PINNED_MACHINE;
    file_table *table = pins ? files_prepare(replayed, options, work->program[0], error) : NULL;
    const bool is_ready =
        (!pins || (table && pin_identity(work, options, error))) &&
        move_home(options->scratch, pins ? SCRATCH_ALIAS : options->scratch, error);
    rp_error trouble = {0};
    if (is_ready && !home_fill(options->scratch, replayed, options->home, table, &trouble))
        link_send_refusal((int)options->link.report_descriptor.value, &trouble);
    table_unmap(table);
    return is_ready;
}

bool preload_prepare(const job *work, const recording *replayed, run_options *options,
                     rp_error *error)
{
    char library[PATH_SIZE];
    if (!find_library(library))
        return true;
    if (!save_variables() || !os_set_variable("TZ", "UTC0") ||
        !os_set_variable("LC_ALL", "C.UTF-8") || !os_set_variable("LANGUAGE", NULL) ||
        !os_set_variable(SCRATCH_VARIABLE, NULL))
        return error_no_memory(error);
    return fix_conditions(replayed ? &replayed->header : NULL, options, error) &&
           limit_openmp(options, error) && reach_all_games(options, error) &&
           prepare_scratch(work, replayed, options, error) &&
           add_library(options->scratch, library, error);
}

const char *preload_explain_silence(const char *program)
{
    static const char *const causes[] = {
        [EXECUTABLE_OTHER] = "nothing called SDL; does the game use it?",
        [EXECUTABLE_STATIC] = "it is a static program, which loads no preloaded library",
        [EXECUTABLE_FOREIGN] = "it is built for another word size than Reprise",
    };
    char library[PATH_SIZE];
    if (!find_library(library))
        return "an unmodified program needs " PRELOAD_LIBRARY ", which this build lacks";
    return causes[os_executable_kind(program)];
}

void preload_finish(const char *scratch, const run_options *options, verdict *judged)
{
    rp_error error;
    if (options->keep_home && !home_keep(scratch, options->keep_home, &error)) {
        error_prefix(&error, "the game's home is left in %s: ", scratch);
        verdict_note_error(judged, &error);
        return;
    }
    os_remove_tree(scratch);
}
