/* Takes each moment from a replay where there is one, and otherwise from what the file stores. */
#include "runner/suite/review.h"

#include "common/text.h"
#include "runner/process/pool.h"
#include "runner/suite/stored_moments.h"

#include <inttypes.h>

typedef struct viewing {
    moments *chosen;
    version which;
    uint64_t argument; /* of the observer */
} viewing;

static void take_snapshot(void *user, uint8_t type, rp_bytes payload)
{
    const viewing *self = user;
    uint64_t iteration = self->argument;
    if (!snapshot_unwrap(type, &payload, &iteration))
        return;
    for (size_t i = 0; i < self->chosen->count; i++) {
        moment_side *side = &self->chosen->items[i].in[self->which];
        if (side->exists && side->iteration == iteration)
            snapshot_decode(&side->seen, payload);
    }
}

static void forget_from(const viewing *self, uint64_t iteration)
{
    for (size_t i = 0; i < self->chosen->count; i++) {
        moment_side *side = &self->chosen->items[i].in[self->which];
        if (side->iteration >= iteration)
            snapshot_clear(&side->seen);
    }
}

static void forget_all(void *user)
{
    forget_from(user, 0);
}

/* The first goes into the argument, which is all that a build of release 1 knows of. */
static void ask_for_moments(viewing *self, run_options *options)
{
    for (size_t i = 0; i < self->chosen->count; i++) {
        const moment_side *side = &self->chosen->items[i].in[self->which];
        char digits[OPTION_NUMBER_SIZE];
        if (!side->exists)
            continue;
        if (!options->iterations.given)
            self->argument = side->iteration;
        if (side->iteration >= options->iterations.value)
            options->iterations = (optional_number){true, side->iteration + 1};
        text_format(digits, sizeof digits, "%" PRIu64, side->iteration);
        string_list_add(&options->observer_arguments, digits);
    }
    options_request_observer(options, &snapshot_observer, self->argument);
}

/* A replay that is meant to match shows its version only as long as it does. */
static void replay(review *self, version which, job work, bool must_match)
{
    viewing view = {&self->chosen, .which = which};
    verdict judged = {0};
    work.options.allow_shift = false;
    work.captures_output = true;
    work.user = &view;
    work.on_message = take_snapshot;
    work.on_restart = forget_all;
    ask_for_moments(&view, &work.options);
    if (work.options.iterations.given)
        pool_run_one(&work, &judged);
    string_list_clear(&work.options.observer_arguments);

    const bool has_diverged = must_match && judged.first.channels;
    if (has_diverged)
        forget_from(&view, judged.first.iteration);
    if (has_diverged || judged.result == RESULT_ERROR || verdict_is_fault(&judged))
        text_copy(self->troubles[which], sizeof self->troubles[which], judged.message);
}

/* Without the flags that make the update differ from the file. */
static job job_as_recorded(const update *prepared, const char *path)
{
    job work = prepared->replay;
    work.options.replay = path;
    work.options.settings = work.options.ignore = (string_list){0};
    work.options.random_seed.given = false;
    return work;
}

static void see_old_version(review *self, const update *prepared, const selected_file *file,
                            const good_build *good)
{
    if (good) {
        job work = job_as_recorded(prepared, file->path);
        good_build_apply(good, &work, file->uses_core);
        replay(self, VERSION_OLD, work, true);
    }
    stored_moments_add_stand_ins(&self->chosen, file->path);
    stored_moments_read(&self->chosen, VERSION_OLD, file->path);
}

static bool has_usable_draft(const update *prepared)
{
    return prepared->has_draft && prepared->draft.made.complete;
}

/* A game that was killed has left no draft, but the old file leads it the same way again. */
static void see_new_version(review *self, const update *prepared)
{
    if (has_usable_draft(prepared)) {
        const char *path = prepared->draft.file.temporary;
        replay(self, VERSION_NEW, job_as_recorded(prepared, path), true);
        stored_moments_read(&self->chosen, VERSION_NEW, path);
    } else {
        job work = prepared->replay;
        work.options.upgrades = prepared->upgrades && prepared->has_draft;
        replay(self, VERSION_NEW, work, false);
    }
}

static uint64_t finished_iterations(const summary *contents)
{
    return contents->iterations - (contents->end == END_FAULT);
}

void review_gather(review *self, const update *prepared, const selected_file *file,
                   const good_build *good)
{
    const verdict *judged = &prepared->judged;
    const bool has_run = judged->iterations > 0 || verdict_is_fault(judged);
    if (!has_run || (prepared->outcome != UPDATE_UPDATED && prepared->outcome != UPDATE_REFUSED))
        return;

    const summary *old = &prepared->before;
    const summary *new = has_usable_draft(prepared) ? &prepared->draft.made : old;
    self->chosen =
        (moments){judged,
                  {old, new},
                  .lengths = {finished_iterations(old),
                              new == old ? judged->iterations : finished_iterations(new)},
                  .has_moved_input = prepared->moves_input && judged->shifts.count > 0};
    moments_choose(&self->chosen);
    see_old_version(self, prepared, file, good);
    see_new_version(self, prepared);
}

void review_clear(review *self)
{
    moments_clear(&self->chosen);
}
