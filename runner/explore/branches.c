/* Loads the runs that a search starts from, and puts the others together. */
#include "runner/explore/branches.h"

#include "backends/preload/handover.h"
#include "common/os/scratch.h"
#include "common/os/tree.h"
#include "common/text.h"
#include "runner/process/home.h"

#include <stdlib.h>

enum { FIXED_DATE = 946684800 }; /* 2000-01-01, as in a script */

/* A game that crashes at once may leave only the header, which is enough to crash it again. */
static bool load_first_iteration(root_run *root, const trial *live, rp_error *error)
{
    const bool whole = draft_load(&root->input, &root->base, live->recorded.path, error);
    if (verdict_status(&live->judged) == RP_FAILED && root->base.header.engine)
        return true;
    return verdict_status(&live->judged) == RP_OK ? whole
                                                  : error_from_verdict(&live->judged, error);
}

/* One live iteration tells a program's name, and what the game reads as it starts. */
static bool record_start(root_run *root, trial_runner *runs, uint64_t seed, const char *home,
                         rp_error *error)
{
    const job model = runs->model;
    trial live = {.kind = TRIAL_RECORD};
    runs->model.options.iterations = (optional_number){true, 1};
    runs->model.options.random_seed = (optional_number){true, seed};
    runs->model.options.date = (optional_number){true, FIXED_DATE};
    runs->model.options.home = home;
    runs->model.changes_copies = true;
    trials_add_file(runs, &live, NULL);
    runs->model = model;
    trials_run(runs, NO_DEADLINE);

    const bool made = trials_check(runs, error) && load_first_iteration(root, &live, error);
    trial_clear(&live);
    root->base.header.conditions.date = FIXED_DATE;
    root->base.header.conditions.steady_frames = true;
    root->input.entries.count = 0;
    root->input.length = 1;
    return made && (origin_identify(&root->base) || error_no_memory(error));
}

static bool copy_home(char home[PATH_SIZE], const char *scratch, const char *given, rp_error *error)
{
    if (!path_join(home, scratch, SCRATCH_HOME "/"))
        return error_set(error, RP_BAD_USAGE, "%s: the path is too long", scratch);
    return os_make_parents(home, error) &&
           home_fill(scratch, NULL, given && os_exists(given) ? given : NULL, NULL, error);
}

/* A live game writes to its home, and takes any file there for a save. So it gets one of its own,
 * which holds nothing but a copy of --home. */
static bool make_own_start(root_run *root, trial_runner *runs, uint64_t seed, rp_error *error)
{
    char scratch[PATH_SIZE];
    char home[PATH_SIZE];
    if (!os_make_scratch_folder(scratch, runs->folder.path, error))
        return false;
    const bool made = copy_home(home, scratch, runs->model.options.home, error) &&
                      record_start(root, runs, seed, home, error);
    os_remove_tree(scratch);
    return made;
}

static bool load_root(root_run *root, const header *target, rp_error *error)
{
    if (!draft_load(&root->input, &root->base, root->path, error))
        return false;
    draft_drop_expectations(&root->input, false);
    if (root->input.length == 0)
        return error_set(error, RP_BAD_FILE, "%s: it has no iterations", root->path);
    return text_same_word(root->base.header.engine, target->engine) ||
           error_set(error, RP_BAD_USAGE, "%s: it is a recording of %s, not of %s", root->path,
                     root->base.header.engine, target->engine);
}

bool run_tree_open(run_tree *self, trial_runner *runs, uint64_t seed, const selection *files,
                   rp_error *error)
{
    self->roots = calloc(files->count + 1, sizeof *self->roots);
    if (!self->roots)
        return error_no_memory(error);
    self->root_count = files->count + 1;
    bool opened = make_own_start(&self->roots[0], runs, seed, error);
    for (size_t i = 1; opened && i < self->root_count; i++) {
        self->roots[i].path = files->items[i - 1].path;
        opened = load_root(&self->roots[i], &self->roots[0].base.header, error);
    }
    return opened;
}

void run_tree_clear(run_tree *self)
{
    for (size_t i = 0; i < self->root_count; i++) {
        draft_clear(&self->roots[i].input);
        origin_clear(&self->roots[i].base);
    }
    free(self->roots);
    free(self->branches.items);
}

void run_tree_input(const run_tree *self, run_prefix to, draft *out)
{
    if (to.run < self->root_count) {
        draft_copy(out, &self->roots[to.run].input);
        draft_truncate(out, to.length);
        return;
    }
    const branch *branch = &self->branches.items[to.run - self->root_count];
    run_tree_input(self, branch->from, out);
    random_input_add(out, to.length, &branch->style, self->screen);
}
