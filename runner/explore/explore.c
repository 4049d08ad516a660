/* Works in rounds: it plans all runs of one, has the pool run them, and learns from them in the
 * order of the plan. */
#include "runner/explore/explore.h"

#include "common/hash.h"
#include "common/os/process.h"
#include "common/os/time.h"
#include "runner/explore/branches.h"
#include "runner/explore/findings.h"

#include <stdlib.h>

enum {
    ROUND_SIZE = 32,
    FRESH_RUN_ODDS = 16, /* one run in so many starts from a head, and not from the atlas */

    /* A run adds from 1 to 2 times the shortest length, doubled fewer times than these. */
    SHORTEST_LENGTH = 16,
    RETURN_DOUBLINGS = 4,
    FRESH_DOUBLINGS = 8,

    /* Past its head. A replay of more would cost too much for what it finds. */
    LONGEST_WAY = 20000
};

static const screen_size usual_screen = {320, 200};

typedef struct explorer {
    exploration *progress;
    trails known;
    atlas chart;
    uint64_t draws;
    uint64_t iterations_left; /* to be planned */
    uint64_t patience_us;
    uint64_t longest_head;
    trail plans[ROUND_SIZE];
    experiment round[ROUND_SIZE];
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
static waypoint draw_from_heads(explorer *self)
{
    const size_t head = draw(self) % self->known.head_count;
    const uint64_t length = self->known.heads[head].input.length;
    return (waypoint){head, draw(self) % 2 ? length : 1 + draw(self) % length};
}

/* The new part grows with the way to it, so that replaying stays a bounded share of the work. */
static void plan_run(explorer *self, trail *plan, experiment *tried)
{
    const bool returns = draw(self) % FRESH_RUN_ODDS != 0 &&
                         atlas_choose(&self->chart, draw(self), &plan->from) &&
                         plan->from.length < self->longest_head + LONGEST_WAY;
    if (!returns)
        plan->from = draw_from_heads(self);
    plan->seed = draw(self);

    uint64_t added = draw_length(self, returns ? RETURN_DOUBLINGS : FRESH_DOUBLINGS);
    added += draw(self) % plan->from.length / 2;
    if (added > self->iterations_left)
        added = self->iterations_left;
    self->iterations_left -= added;

    trails_follow(&self->known, plan->from, &tried->input);
    monkey_play(&tried->input, plan->from.length + added, plan->seed, self->known.screen);
    tried->watch_from = (optional_number){true, plan->from.length};
    tried->patience_us = self->patience_us;
}

/* True where the atlas needs the run. */
static bool learn(explorer *self, const experiment *tried, size_t run, screen_size *screen)
{
    cursor in = cursor_over(buffer_bytes(&tried->seen_states));
    screen->width = (int32_t)take_varint(&in, RP_MAX_FRAME_SIDE);
    screen->height = (int32_t)take_varint(&in, RP_MAX_FRAME_SIDE);
    const bool is_needed = atlas_learn(&self->chart, &in, run);
    self->progress->value_count = self->chart.landmark_count;
    return is_needed;
}

static bool judge(explorer *self, experiment *tried, rp_error *error)
{
    const failure fault = failure_of(&tried->judged);
    if (!failure_is_fault(&fault) || findings_have(self->progress, &fault))
        return true;
    draft_truncate(&tried->input, fault.length);
    if (!findings_add(self->progress, &tried->input, &fault, error))
        return false;
    if (!findings_have(self->progress, &fault) && tried->patience_us == self->patience_us)
        self->patience_us *= 2; /* it was only slow */
    return true;
}

static bool start_from_head(explorer *self, size_t index, rp_error *error)
{
    const trailhead *head = &self->known.heads[index];
    experiment *tried = &self->round[0];
    draft_copy(&tried->input, &head->input);
    tried->watch_from = (optional_number){true, 0};
    lab_add(self->progress->runs, tried);
    if (!lab_run(self->progress->runs, self->progress->deadline_us))
        return lab_check(self->progress->runs, error);
    if (tried->judged.result == RESULT_ERROR) {
        lab_refuse(&tried->judged, error);
        return head->path ? error_prefix(error, "%s: ", head->path) : false;
    }

    screen_size screen;
    learn(self, tried, index, &screen);
    if (screen.width > 0 && screen.height > 0)
        self->known.screen = screen;
    if (lab_patience_after(&tried->judged) > self->patience_us)
        self->patience_us = lab_patience_after(&tried->judged);
    if (head->input.length > self->longest_head)
        self->longest_head = head->input.length;
    return judge(self, tried, error);
}

static bool start_from_heads(explorer *self, rp_error *error)
{
    bool sound = start_from_head(self, 0, error);
    for (size_t i = 1; sound && i < self->known.head_count; i++)
        sound = start_from_head(self, i, error);
    return sound;
}

/* In a round that was cut short, an error says only that. */
static void count_run(exploration *progress, const trail *plan, const verdict *judged,
                      bool cut_short)
{
    if (judged->iterations > plan->from.length)
        progress->iterations += judged->iterations - plan->from.length;
    if (judged->result != RESULT_ERROR)
        progress->run_count++;
    else if (!cut_short && progress->error_count++ == 0)
        lab_refuse(judged, &progress->first_error);
}

static bool take_result(explorer *self, size_t index, rp_error *error)
{
    trails *known = &self->known;
    screen_size ignored;
    const bool is_needed =
        learn(self, &self->round[index], known->head_count + known->branches.count, &ignored);
    if (self->chart.failed || (is_needed && !LIST_ADD(&known->branches, self->plans[index])))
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
        lab_add(progress->runs, &self->round[count]);
    }
    const bool cut_short = !lab_run(progress->runs, progress->deadline_us);
    for (size_t i = 0; i < count; i++)
        count_run(progress, &self->plans[i], &self->round[i].judged, cut_short);

    bool sound = lab_check(progress->runs, error);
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
        trails_open(&self->known, progress->runs, progress->seed, progress->starts, error) &&
        start_from_heads(self, error);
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
        experiment_clear(&self->round[i]);
    atlas_clear(&self->chart);
    trails_clear(&self->known);
    free(self);
    return done;
}

void exploration_clear(exploration *progress)
{
    free(progress->findings.items);
}
