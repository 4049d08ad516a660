/* Works in rounds: it plans all runs of one, has the pool run them, and learns from them in the
 * order of the plan. */
#include "runner/explore/explore.h"

#include "common/hash.h"
#include "common/os/process.h"
#include "common/os/time.h"
#include "runner/explore/branches.h"

#include <stdlib.h>

enum {
    ROUND_SIZE = 32,
    FRESH_RUN_ODDS = 16, /* one run in so many starts from a root, and not from a known state */

    /* A run adds from 1 to 2 times the shortest length, doubled fewer times than these. */
    SHORTEST_LENGTH = 16,
    RETURN_DOUBLINGS = 4,
    FRESH_DOUBLINGS = 8,

    /* Past its root. A replay of more would cost too much for what it finds. */
    LONGEST_PREFIX = 20000
};

static const screen_size usual_screen = {320, 200};

typedef struct explorer {
    exploration *progress;
    run_tree known;
    known_states states;
    uint64_t draws;
    uint64_t iterations_left; /* to be planned */
    uint64_t patience_us;
    uint64_t longest_root;
    branch plans[ROUND_SIZE];
    trial round[ROUND_SIZE];
} explorer;

static uint64_t draw(explorer *self)
{
    return hash_pair(hash_scramble(self->progress->seed), self->draws++);
}

static uint64_t draw_length(explorer *self, uint64_t doublings)
{
    const uint64_t least = (uint64_t)SHORTEST_LENGTH << draw(self) % doublings;
    return least + draw(self) % least;
}

/* From the end of a recording as often as from all other places in it. */
static run_prefix draw_from_roots(explorer *self)
{
    const size_t root = draw(self) % self->known.root_count;
    const uint64_t length = self->known.roots[root].input.length;
    return (run_prefix){root, draw(self) % 2 ? length : 1 + draw(self) % length};
}

/* The new part grows with the way to it, so that replaying stays a bounded share of the work. */
static void plan_run(explorer *self, branch *plan, trial *tried)
{
    const bool returns = draw(self) % FRESH_RUN_ODDS != 0 &&
                         known_states_choose(&self->states, draw(self), &plan->from) &&
                         plan->from.length < self->longest_root + LONGEST_PREFIX;
    if (!returns)
        plan->from = draw_from_roots(self);
    plan->seed = draw(self);

    uint64_t added = draw_length(self, returns ? RETURN_DOUBLINGS : FRESH_DOUBLINGS);
    added += draw(self) % plan->from.length / 2;
    if (added > self->iterations_left)
        added = self->iterations_left;
    self->iterations_left -= added;

    run_tree_input(&self->known, plan->from, &tried->input);
    random_input_add(&tried->input, plan->from.length + added, plan->seed, self->known.screen);
    tried->watch_from = (optional_number){true, plan->from.length};
    tried->patience_us = self->patience_us;
}

/* True where the known states need the run. */
static bool learn(explorer *self, const trial *tried, size_t run, screen_size *screen)
{
    cursor in = cursor_over(buffer_bytes(&tried->seen_states));
    screen->width = (int32_t)take_varint(&in, RP_MAX_FRAME_SIDE);
    screen->height = (int32_t)take_varint(&in, RP_MAX_FRAME_SIDE);
    const bool is_needed = known_states_learn(&self->states, &in, run);
    self->progress->value_count = self->states.value_count;
    return is_needed;
}

static bool is_known(const exploration *progress, const failure *fault)
{
    for (size_t i = 0; i < progress->findings.count; i++) {
        if (failure_is_same(&progress->findings.items[i].fault, fault))
            return true;
    }
    return false;
}

static bool judge(explorer *self, trial *tried, rp_error *error)
{
    exploration *progress = self->progress;
    finding found = {.fault = failure_of(&tried->judged)};
    if (!failure_is_fault(&found.fault) || is_known(progress, &found.fault))
        return true;
    draft_truncate(&tried->input, found.fault.length);
    if (!finding_save(&found, progress->runs, &tried->input, progress->folder,
                      progress->deadline_us, error))
        return false;
    if (*found.path && !LIST_ADD(&progress->findings, found))
        return error_no_memory(error);
    if (*found.path)
        progress->on_finding(progress->user, &found);
    else if (tried->patience_us == self->patience_us)
        self->patience_us *= 2; /* it was only slow */
    return true;
}

static bool start_from_root(explorer *self, size_t index, rp_error *error)
{
    const root_run *root = &self->known.roots[index];
    trial *tried = &self->round[0];
    draft_copy(&tried->input, &root->input);
    tried->watch_from = (optional_number){true, 0};
    trials_add(self->progress->runs, tried);
    if (!trials_run(self->progress->runs, self->progress->deadline_us))
        return trials_check(self->progress->runs, error);
    if (tried->judged.result == RESULT_ERROR) {
        error_from_verdict(&tried->judged, error);
        return root->path ? error_prefix(error, "%s: ", root->path) : false;
    }

    screen_size screen;
    learn(self, tried, index, &screen);
    if (screen.width > 0 && screen.height > 0)
        self->known.screen = screen;
    if (patience_after(&tried->judged) > self->patience_us)
        self->patience_us = patience_after(&tried->judged);
    if (root->input.length > self->longest_root)
        self->longest_root = root->input.length;
    return judge(self, tried, error);
}

static bool start_from_roots(explorer *self, rp_error *error)
{
    bool sound = start_from_root(self, 0, error);
    for (size_t i = 1; sound && i < self->known.root_count; i++)
        sound = start_from_root(self, i, error);
    return sound;
}

/* In a round that was cut short, an error says only that. */
static void count_run(exploration *progress, const branch *plan, const verdict *judged,
                      bool cut_short)
{
    if (judged->iterations > plan->from.length)
        progress->iterations += judged->iterations - plan->from.length;
    if (judged->result != RESULT_ERROR)
        progress->run_count++;
    else if (!cut_short && progress->error_count++ == 0)
        error_from_verdict(judged, &progress->first_error);
}

static bool take_result(explorer *self, size_t index, rp_error *error)
{
    run_tree *known = &self->known;
    screen_size ignored;
    const bool is_needed =
        learn(self, &self->round[index], known->root_count + known->branches.count, &ignored);
    if (self->states.failed || (is_needed && !LIST_ADD(&known->branches, self->plans[index])))
        return error_no_memory(error);
    return judge(self, &self->round[index], error);
}

static bool play_round(explorer *self, rp_error *error)
{
    exploration *progress = self->progress;
    size_t count = 0;
    progress->on_progress(progress->user, progress);
    for (; count < ROUND_SIZE && self->iterations_left > 0; count++) {
        plan_run(self, &self->plans[count], &self->round[count]);
        trials_add(progress->runs, &self->round[count]);
    }
    const bool cut_short = !trials_run(progress->runs, progress->deadline_us);
    for (size_t i = 0; i < count; i++)
        count_run(progress, &self->plans[i], &self->round[i].judged, cut_short);

    bool sound = trials_check(progress->runs, error);
    for (size_t i = 0; sound && i < count; i++)
        sound = take_result(self, i, error);
    return sound;
}

static bool has_time(const exploration *progress)
{
    return os_now_us() < progress->deadline_us && !os_interruption();
}

static bool search(explorer *self, rp_error *error)
{
    exploration *progress = self->progress;
    bool sound =
        run_tree_open(&self->known, progress->runs, progress->seed, progress->starts, error) &&
        start_from_roots(self, error);
    while (sound && self->iterations_left > 0 && has_time(progress))
        sound = play_round(self, error);
    return sound;
}

bool explore(exploration *progress, rp_error *error)
{
    explorer *self = calloc(1, sizeof *self);
    if (!self)
        return error_no_memory(error);
    self->progress = progress;
    self->iterations_left = progress->iteration_limit;
    self->known.screen = usual_screen;
    const bool done = search(self, error);

    for (size_t i = 0; i < ROUND_SIZE; i++)
        trial_clear(&self->round[i]);
    known_states_clear(&self->states);
    run_tree_clear(&self->known);
    free(self);
    return done;
}

void exploration_clear(exploration *progress)
{
    free(progress->findings.items);
}
