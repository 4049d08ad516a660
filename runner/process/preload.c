/* Finds the preload, and makes the surroundings that are the same for every user. */
#include "runner/process/preload.h"

#include "backends/preload/handover.h"
#include "common/os/executable.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/os/time.h"
#include "common/os/tree.h"
#include "common/text.h"
#include "runner/process/home.h"
#include "runner/process/job.h"

#include <inttypes.h>
#include <stdlib.h>

enum { VARIABLE_NAME_SIZE = 64, NUMBER_TEXT_SIZE = 24 };

/* Caches hold what drivers compile, and are not worth keeping. */
static const variable scratch_folders[] = {
    {"HOME", SCRATCH_HOME},
    {"XDG_DATA_HOME", SCRATCH_HOME "/.local/share"},
    {"XDG_STATE_HOME", SCRATCH_HOME "/.local/state"},
    {"XDG_CONFIG_HOME", SCRATCH_HOME "/.config"},
    {"XDG_CACHE_HOME", "cache"},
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

static bool move_home(const char *scratch, rp_error *error)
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
        moved = set_joined(scratch_folders[i].name, scratch, "/", scratch_folders[i].value);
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

static bool hand_over(const char *scratch, const header *recorded, run_options *options)
{
    if (!recorded) {
        options->random_seed =
            (optional_number){true, number_or(options->random_seed, os_entropy())};
        options->date = (optional_number){true, (uint64_t)os_date()};
    }
    char seed[NUMBER_TEXT_SIZE];
    char date[NUMBER_TEXT_SIZE];
    text_format(seed, sizeof seed, "%" PRIu64,
                number_or(options->random_seed, recorded ? recorded->conditions.seed : 0));
    text_format(date, sizeof date, "%" PRId64,
                recorded ? recorded->conditions.date : (int64_t)options->date.value);

    /* Another build of the game may well have another file name. */
    const bool names_program = recorded && (recorded->own_loop || !*recorded->platform);
    const variable changes[] = {
        {SEED_VARIABLE, seed},
        {DATE_VARIABLE, date},
        {NAME_VARIABLE, names_program ? recorded->engine : NULL},
        {SCRATCH_VARIABLE, scratch},
        {"TZ", "UTC0"},
        {"LC_ALL", "C.UTF-8"},
        {"LANGUAGE", NULL},
    };
    bool done = true;
    for (size_t i = 0; done && i < COUNT_OF(changes); i++)
        done = os_set_variable(changes[i].name, changes[i].value);
    return done;
}

/* What is wrong with the home is nothing to a program that links the library. */
static bool fill_home(const char *scratch, const recording *replayed, const char *seed,
                      rp_error *error)
{
    rp_error trouble;
    char path[PATH_SIZE];
    if (home_fill(scratch, replayed, seed, &trouble))
        return true;
    path_join(path, scratch, SCRATCH_HOME_TROUBLE);
    return os_write_file(path, (rp_bytes){(const uint8_t *)&trouble, sizeof trouble}, error);
}

bool preload_prepare(const char *scratch, run_options *options, rp_error *error)
{
    char library[PATH_SIZE];
    recording opened;
    if (!find_library(library))
        return true;
    if (options->replay && !recording_open(&opened, options->replay, error))
        return false;
    const recording *replayed = options->replay ? &opened : NULL;
    const bool prepared = (save_variables() || error_no_memory(error)) &&
                          move_home(scratch, error) &&
                          fill_home(scratch, replayed, options->home, error) &&
                          add_library(scratch, library, error) &&
                          (hand_over(scratch, replayed ? &replayed->header : NULL, options) ||
                           error_no_memory(error));
    if (replayed)
        recording_close(&opened);
    return prepared;
}

static const char *likely_cause(const char *program)
{
    static const char *const causes[] = {
        [EXECUTABLE_OTHER] =
            "nothing called the shared SDL2; is the game static, setgid or not SDL2?",
        [EXECUTABLE_STATIC] = "it is a static program, which loads no preloaded library",
        [EXECUTABLE_SETUID] = "it is setuid, and so ignores a preloaded library; run a copy of it",
        [EXECUTABLE_SETGID] = "it is setgid, and so ignores a preloaded library; run a copy of it",
        [EXECUTABLE_FOREIGN] = "it is built for another word size than Reprise",
    };
    char library[PATH_SIZE];
    if (!find_library(library))
        return "an unmodified program needs " PRELOAD_LIBRARY ", which this build lacks";
    return causes[os_executable_kind(program)];
}

static bool read_note(const char *scratch, const char *name, buffer *out)
{
    char path[PATH_SIZE];
    rp_error error;
    return path_join(path, scratch, name) && os_read_file(path, PATH_SIZE, out, &error);
}

void preload_explain_silence(const char *scratch, const char *program, verdict *judged)
{
    buffer note = {0};
    rp_error trouble;
    if (read_note(scratch, SCRATCH_HOME_TROUBLE, &note) && note.size == sizeof trouble) {
        memcpy(&trouble, note.data, sizeof trouble);
        *judged = (verdict){0};
        verdict_note_error(judged, &trouble);
    } else {
        verdict_note(judged, RESULT_ERROR, "%s",
                     read_note(scratch, SCRATCH_REFUSAL, &note) ? buffer_text(&note)
                                                                : likely_cause(program));
    }
    buffer_clear(&note);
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
