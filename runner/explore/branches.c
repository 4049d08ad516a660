/* Loads the runs that a search starts from, and puts the others together. */
#include "runner/explore/branches.h"

#include "common/text.h"

#include <stdlib.h>

enum { FIXED_DATE = 946684800 }; /* 2000-01-01, as in a script */

/* A game that crashes at once may leave only the header, which is enough to crash it again. */
static bool load_first_iteration(trailhead *head, const experiment *live, rp_error *error)
{
    const bool whole = draft_load(&head->input, &head->base, live->recorded.path, error);
    if (verdict_status(&live->judged) == RP_FAILED && head->base.header.engine)
        return true;
    return verdict_status(&live->judged) == RP_OK ? whole : lab_refuse(&live->judged, error);
}

/* One live iteration tells a program's name, and what the game reads as it starts. */
static bool make_own_start(trailhead *head, lab *runs, uint64_t seed, rp_error *error)
{
    const job model = runs->model;
    experiment live = {.kind = EXPERIMENT_RECORD};
    runs->model.options.iterations = (optional_number){true, 1};
    runs->model.options.random_seed = (optional_number){true, seed};
    runs->model.options.home = model.options.home ? model.options.home : runs->folder;
    lab_add_file(runs, &live, NULL);
    runs->model = model;
    lab_run(runs, NO_DEADLINE);

    const bool made = lab_check(runs, error) && load_first_iteration(head, &live, error);
    experiment_clear(&live);
    head->base.header.conditions.date = FIXED_DATE;
    head->base.header.conditions.steady_frames = true;
    head->input.entries.count = 0;
    head->input.length = 1;
    return made;
}

static bool load_head(trailhead *head, const header *target, rp_error *error)
{
    if (!draft_load(&head->input, &head->base, head->path, error))
        return false;
    draft_drop_expectations(&head->input, false);
    if (head->input.length == 0)
        return error_set(error, RP_BAD_FILE, "%s: it has no iterations", head->path);
    return text_same_word(head->base.header.engine, target->engine) ||
           error_set(error, RP_BAD_USAGE, "%s: it is a recording of %s, not of %s", head->path,
                     head->base.header.engine, target->engine);
}

bool trails_open(trails *self, lab *runs, uint64_t seed, const selection *files, rp_error *error)
{
    self->heads = calloc(files->count + 1, sizeof *self->heads);
    if (!self->heads)
        return error_no_memory(error);
    self->head_count = files->count + 1;
    bool opened = make_own_start(&self->heads[0], runs, seed, error);
    for (size_t i = 1; opened && i < self->head_count; i++) {
        self->heads[i].path = files->items[i - 1].path;
        opened = load_head(&self->heads[i], &self->heads[0].base.header, error);
    }
    return opened;
}

void trails_clear(trails *self)
{
    for (size_t i = 0; i < self->head_count; i++) {
        draft_clear(&self->heads[i].input);
        origin_clear(&self->heads[i].base);
    }
    free(self->heads);
    free(self->branches.items);
}

void trails_follow(const trails *self, waypoint to, draft *out)
{
    if (to.run < self->head_count) {
        draft_copy(out, &self->heads[to.run].input);
        draft_truncate(out, to.length);
        return;
    }
    const trail *branch = &self->branches.items[to.run - self->head_count];
    trails_follow(self, branch->from, out);
    monkey_play(out, to.length, branch->seed, self->screen);
}
