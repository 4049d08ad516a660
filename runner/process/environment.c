/* Sets a program's variables, and makes the folders that they name. */
#include "runner/process/environment.h"

#include "backends/machine/files/table.h"
#include "backends/machine/identity.h"
#include "backends/preload/handover.h"
#include "common/os/executable.h"
#include "common/os/process.h"
#include "common/rules.h"
#include "common/text.h"
#include "runner/process/job.h"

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

/* A rule of 0 always holds. */
static const struct {
    uint32_t rule;
    variable changed;
} fixed[] = {
    {0, {"TZ", "UTC0"}},
    {0, {"LC_ALL", "C.UTF-8"}},
    {0, {"LANGUAGE", NULL}},
    {0, {SCRATCH_VARIABLE, NULL}},

    /* OpenMP waits without libc, so its threads could take no turns. It works as well with one. */
    {RULE_TURNS, {"OMP_NUM_THREADS", "1"}},
    {RULE_TURNS, {"OMP_THREAD_LIMIT", "1"}},

    {RULE_PINNED_MACHINE, {"USER", USER_NAME}},
    {RULE_PINNED_MACHINE, {"LOGNAME", USER_NAME}},
    {RULE_PINNED_MACHINE, {"HOSTNAME", NULL}},
    {RULE_PINNED_MACHINE, {"TMPDIR", SCRATCH_ALIAS "/" SCRATCH_TEMPORARY}},

    /* The order of a hash's keys would depend on the number of variables in the environment. */
    {RULE_PINNED_MACHINE, {"PERL_PERTURB_KEYS", "0"}},
};

/* The display and the sound server look for these in the home, unless they are told. */
static const variable real_home_files[] = {
    {"XAUTHORITY", ".Xauthority"},
    {"PULSE_COOKIE", ".config/pulse/cookie"},
};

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
static bool add_library(const char *folder, const char *library, rp_error *error)
{
    char link[PATH_SIZE];
    path_join(link, folder, PRELOAD_LIBRARY);
    const bool needs_link = strpbrk(library, " :") != NULL;
    return (!needs_link || os_make_link(link, library, error)) &&
           ((set_joined("LD_PRELOAD", getenv("LD_PRELOAD"), ":", needs_link ? link : library) &&
             set_joined("ASAN_OPTIONS", "verify_asan_link_order=0", ":", getenv("ASAN_OPTIONS"))) ||
            error_no_memory(error));
}

/* See backends/preload/jump_table.c. The user's own choice of an SDL comes first. */
static bool fill_jump_tables(const char *variable)
{
    return getenv(variable) || os_set_variable(variable, PRELOAD_LIBRARY);
}

static bool choose_sdl(void)
{
    const char *folders = getenv("LD_LIBRARY_PATH");
    return set_joined("LD_LIBRARY_PATH", folders && *folders ? folders : NULL, ":",
                      SDL1_COMPAT_FOLDER) &&
           fill_jump_tables("SDL_DYNAMIC_API");
}

bool environment_prepare(const run_options *options, const char *library, rp_error *error)
{
    const char *scratch = options->scratch;
    const uint32_t rules = (uint32_t)options->rules.value;
    const bool pins_machine = rules & RULE_PINNED_MACHINE;

    /* SDL3 is reached under any rules, since only the layer can refuse the older ones. */
    bool is_set =
        save_variables() && (!pins_machine || choose_sdl()) && fill_jump_tables("SDL3_DYNAMIC_API");
    for (size_t i = 0; is_set && i < COUNT_OF(fixed); i++) {
        if ((rules & fixed[i].rule) == fixed[i].rule)
            is_set = os_set_variable(fixed[i].changed.name, fixed[i].changed.value);
    }
    char temporary[PATH_SIZE];
    char folder[PATH_SIZE];
    path_join(temporary, scratch, SCRATCH_TEMPORARY "/");
    return (is_set || error_no_memory(error)) && os_make_parents(temporary, error) &&
           move_home(scratch, pins_machine ? SCRATCH_ALIAS : scratch, error) &&
           add_library(options_own_folder(options, folder), library, error);
}
