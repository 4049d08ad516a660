/* Code comes from the work tree. Game data and saves stay the user's, since a recording needs them
 * unchanged, and git often does not have them. */
#include "runner/bisect/trial.h"

#include "common/os/file.h"
#include "common/os/process.h"
#include "common/text.h"
#include "runner/suite/shift_trial.h"

#define CHECKOUT_VARIABLE "REPRISE_CHECKOUT"
#define COPY_PREFIX "bisected-"

const char *commit_outcome_name(commit_outcome outcome)
{
    static const char *const names[] = {
        [COMMIT_GOOD] = "good", [COMMIT_BAD] = "bad", [COMMIT_SKIPPED] = "skip"};
    return names[outcome];
}

static bool replace_path(commit_trial *self, const char **path, bool is_code)
{
    char moved[PATH_SIZE];
    if (!*path)
        return true;
    if (is_code)
        work_tree_map(self->tree, moved, *path);
    else
        path_join(moved, self->tree->here, *path);
    if (!string_list_add(&self->paths, moved))
        return false;
    *path = self->paths.items[self->paths.count - 1];
    return true;
}

static bool move_options(commit_trial *self)
{
    run_options *options = &self->replay.options;
    bool moved = replace_path(self, &options->plugin, true) &&
                 (!options->core || !strchr(options->core, '/') ||
                  replace_path(self, &options->core, true)) &&
                 replace_path(self, &options->game, false) &&
                 replace_path(self, &options->home, false);
    for (size_t i = 0; moved && i < options->allow_write.count; i++) {
        char path[PATH_SIZE];
        work_tree_map(self->tree, path, options->allow_write.items[i]);
        moved = string_list_add(&self->allowed, path);
    }
    options->allow_write = self->allowed;
    return moved;
}

/* A relative path inside the checkout needs no change, and nor does an absolute one outside. */
static bool move_program(commit_trial *self)
{
    char *const *words = self->replay.program;
    if (!words)
        return true;
    for (; *words; words++) {
        char path[PATH_SIZE];
        const bool is_inside = work_tree_map(self->tree, path, *words);
        const bool moves = **words == '/' ? is_inside : !is_inside && os_exists(path);
        if (!string_list_add(&self->program, moves ? path : *words))
            return false;
    }
    if (!LIST_ADD(&self->program, NULL))
        return false;
    self->replay.program = self->program.items;
    return true;
}

/* The copy lies where the file does, since game data is looked for from there. */
static bool name_copy(commit_trial *self)
{
    char name[PATH_SIZE];
    char place[PATH_SIZE];
    text_format(name, sizeof name, COPY_PREFIX "%s", path_name(self->file));
    const bool is_inside = work_tree_map(self->tree, place, self->file);
    return is_inside ? path_beside(self->copy, place, name)
                     : path_join(self->copy, self->tree->folder, name);
}

bool commit_trial_prepare(commit_trial *self, const work_tree *tree, const job *replay,
                          const char *build, const char *build_folder, rp_error *error)
{
    *self = (commit_trial){tree, build, .replay = *replay, .file = replay->options.replay};
    self->replay.options.replay = self->copy;
    self->replay.captures_output = true;
    work_tree_map(tree, self->build_folder, build_folder ? build_folder : tree->here);
    if (!name_copy(self))
        return error_set(error, RP_BAD_FILE, "%s: the path is too long", self->file);
    return os_read_file(self->file, SIZE_MAX / 2, &self->recorded, error) &&
           ((move_options(self) && move_program(self) &&
             os_set_variable(CHECKOUT_VARIABLE, tree->checkout)) ||
            error_no_memory(error));
}

static bool build(commit_trial *self, rp_error *error)
{
    /* The working folder may be one that the build makes, and that git therefore lacks. */
    char inside[PATH_SIZE];
    path_join(inside, self->build_folder, ".");
    if (!os_make_parents(inside, error))
        return false;
    const char *const shell[] = {"sh", "-c", self->build, NULL};
    if (!external_run(shell, self->build_folder, &self->build_log, error))
        return error_set(error, RP_BAD_USAGE, "it does not build");
    printed_clear(&self->build_log);
    return true;
}

static void replay(const job *work, verdict *judged)
{
    pool_run_one(work, judged);
    if (!work->options.allow_shift)
        return;
    shift_trial shifts = {0};
    shift_trial_run(&shifts, work, judged);
    shift_trial_amend(&shifts, true, judged);
    shift_trial_clear(&shifts);
}

void commit_trial_run(commit_trial *self, tried_commit *tried)
{
    rp_error error;
    printed_clear(&self->build_log);
    const bool is_ready = work_tree_check_out(self->tree, tried->id, &error) &&
                          build(self, &error) && os_make_parents(self->copy, &error) &&
                          os_write_file(self->copy, buffer_bytes(&self->recorded), &error) &&
                          os_enter_folder(self->tree->folder, &error);
    if (is_ready)
        replay(&self->replay, &tried->judged);
    if (!is_ready || !os_enter_folder(self->tree->here, &error))
        verdict_note_error(&tried->judged, &error);

    const rp_status status = verdict_status(&tried->judged);
    tried->outcome = status == RP_OK       ? COMMIT_GOOD
                     : status == RP_FAILED ? COMMIT_BAD
                                           : COMMIT_SKIPPED;
}

void commit_trial_clear(commit_trial *self)
{
    printed_clear(&self->build_log);
    buffer_clear(&self->recorded);
    string_list_clear(&self->program);
    string_list_clear(&self->allowed);
    string_list_clear(&self->paths);
}
