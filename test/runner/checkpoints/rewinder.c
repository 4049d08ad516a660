/* rewinder SEED TAKES TARGET...: records live into a.rpr with seeded key presses, and then rewinds
 * to seeded positions and records on. It fails unless each take leaves a file that holds the input
 * before the rewind and then the take's own, and that matches from the start and from a checkpoint.
 * ENGINE, GAME_DATA, WATCH and TAKE_ITERATIONS may be set. */
#include "common/hash.h"
#include "common/units.h"
#include "observers/remote.h"
#include "runner/draft/draft.h"
#include "test/runner/checkpoints/target.h"

#include <stdlib.h>

#define RECORDED "a.rpr"
#define EARLIER "earlier.rpr"

enum { DEFAULT_TAKE_ITERATIONS = 80, QUIET_ITERATIONS = 6, LONGEST_GAP = 9 };

typedef struct rewinder {
    job model;
    checkpoint_store store;
    run_history history;
    uint64_t seed, draws;

    uint64_t from, end;   /* of the take */
    uint64_t next_event;  /* the position at which it is given */
    uint32_t event_count; /* presses and releases in turn */
    uint32_t taken_count; /* of those, by the game, which need not poll in every iteration */
    int32_t key;
} rewinder;

static uint64_t draw_below(rewinder *self, uint64_t limit)
{
    return hash_pair(hash_scramble(self->seed), self->draws++) % limit;
}

static job_order give_input(void *user, const job_news *news)
{
    rewinder *self = user;
    link_orders *orders = &news->progress->orders;
    if (news->progress->is_live && news->progress->iterations == self->next_event) {
        const bool is_press = self->event_count++ % 2 == 0;
        orders->events[orders->events_put % MAX_ORDERED_EVENTS] =
            (rp_event){is_press ? RP_EVENT_KEY_DOWN : RP_EVENT_KEY_UP, .code = self->key};
        orders->events_put++;
        self->next_event += 1 + draw_below(self, LONGEST_GAP);
        if (self->next_event + QUIET_ITERATIONS > self->end)
            self->next_event = self->end + 1;
    }
    self->taken_count = orders->events_taken;
    orders->limit = self->next_event;
    return JOB_GO_ON;
}

static void begin_input(void *user)
{
    rewinder *self = user;
    self->next_event = self->from + 1;
    self->event_count = 0;
}

static bool run(const char *name, const job *work, verdict *judged)
{
    pool_run_one(work, judged);
    printf("%s: %s (%" PRIu64 " ms)\n", name, judged->message, judged->wall_us / US_PER_MS);
    return judged->result == RESULT_MATCH;
}

static bool record_take(rewinder *self, bool is_rewind)
{
    job work = self->model;
    run_options *options = &work.options;
    options->record = RECORDED;
    options->fast = false;
    options->iterations = (optional_number){true, self->end};
    options->take_over = options->from.given = is_rewind;
    options->from.value = self->from;
    options->replay = is_rewind ? EARLIER : NULL;
    options->checkpoints.until = (optional_number){true, self->from};
    options_request_observer(options, &remote_observer, self->from);
    work.checkpoints = (checkpoint_request){&self->store, &self->history, .latest = UINT64_MAX};
    work.user = self;
    work.on_attend = give_input;
    work.on_restart = begin_input;
    begin_input(self);

    verdict judged;
    const bool is_recorded = run("take", &work, &judged) && judged.iterations == self->end;
    options_grant(&self->model.options, judged.granted);
    return is_recorded;
}

static bool are_same(const input_entry *first, const input_entry *second)
{
    return first->iteration == second->iteration && first->lag_ms == second->lag_ms &&
           first->offset_us == second->offset_us &&
           memcmp(&first->event, &second->event, sizeof first->event) == 0;
}

static bool holds_kept_input(const rewinder *self, const draft *earlier, const draft *now)
{
    size_t kept = 0;
    for (; kept < earlier->entries.count && earlier->entries.items[kept].iteration < self->from;
         kept++) {
        if (kept == now->entries.count ||
            !are_same(&earlier->entries.items[kept], &now->entries.items[kept]))
            return false;
    }
    uint32_t presses = 0;
    for (size_t i = kept; i < now->entries.count; i++) {
        const input_entry *entry = &now->entries.items[i];
        const bool is_press = entry->event.type == RP_EVENT_KEY_DOWN;
        if (entry->iteration < self->from || (is_press && entry->event.code != self->key))
            return false;
        presses += is_press;
    }
    return presses > 0 && presses == (self->taken_count + 1) / 2 && now->length == self->end;
}

static bool check_input(const rewinder *self, bool is_rewind)
{
    origin bases[2] = {0};
    draft earlier = {0};
    draft now = {0};
    rp_error error = {RP_FAILED, "the file does not hold the input that was kept"};
    const bool holds = (!is_rewind || draft_load(&earlier, &bases[0], EARLIER, &error)) &&
                       draft_load(&now, &bases[1], RECORDED, &error) &&
                       holds_kept_input(self, &earlier, &now);
    if (!holds)
        printf("%s\n", error.message);
    draft_clear(&earlier);
    draft_clear(&now);
    origin_clear(&bases[0]);
    origin_clear(&bases[1]);
    return holds;
}

static bool check_replays(rewinder *self)
{
    verdict judged;
    job work = self->model;
    work.options.replay = RECORDED;
    work.options.engine = NULL;
    if (!run("from the start", &work, &judged) || judged.checked_from > 0)
        return false;
    work.checkpoints = (checkpoint_request){&self->store, &self->history,
                                            .latest = 1 + draw_below(self, self->end - 1)};
    return run("from a checkpoint", &work, &judged);
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    static rewinder self = {.store.budget = 4096 * (uint64_t)MIB};
    self.model = job_for_target(argv + 3);
    self.model.options.engine = getenv("ENGINE");
    self.model.options.game = getenv("GAME_DATA");
    if (getenv("WATCH"))
        string_list_add(&self.model.options.watch, getenv("WATCH"));
    options_grant(&self.model.options, NEED_DRAWING);
    const char *given = getenv("TAKE_ITERATIONS");
    const uint64_t length = given ? strtoull(given, NULL, 10) : DEFAULT_TAKE_ITERATIONS;
    self.seed = strtoull(argv[1], NULL, 10);

    rp_error error;
    bool holds = store_open(&self.store, &error);
    for (int take = 0; holds && take < strtol(argv[2], NULL, 10); take++) {
        if (take > 0) {
            self.from = self.end - draw_below(&self, length - 1);
            history_branch(&self.history, self.from, (uint64_t)take);
            holds = rename(RECORDED, EARLIER) == 0;
        }
        self.end = self.from + length;
        self.key = RP_KEY_LETTER('A' + take);
        holds = holds && record_take(&self, take > 0) && check_input(&self, take > 0) &&
                check_replays(&self);
    }
    print_use_of(&self.store);
    store_close(&self.store);
    history_clear(&self.history);
    options_clear(&self.model.options);
    return holds ? 0 : 1;
}
