/* Runs the two replays, one after the other, and passes the plan between them in a file. */
#include "runner/suite/shift_trial.h"

#include "common/os/file.h"
#include "common/text.h"
#include "recorder/shifts/change.h"
#include "recorder/shifts/timeline.h"

#include <inttypes.h>

/* Had the pictures only been wrong, the first replay would have matched again after them. It cannot
 * speak for a later shift, since it was out of step by then. */
static bool is_in_doubt(const shift_list *shifts, const verdict *plain)
{
    for (size_t i = 1; i < shifts->count; i++) {
        if (shifts->items[i].is_doubtful)
            return true;
    }
    const shift *first = &shifts->items[0];
    const uint64_t after = first->iteration + (uint64_t)imaxabs(first->iterations);
    const uint64_t next = shifts->count > 1 ? shifts->items[1].iteration : UINT64_MAX;
    for (channel number = 0; first->is_doubtful && number < CHANNEL_COUNT; number++) {
        const channel_differences *track = &plain->differing.of[number];
        for (size_t i = 0; i < track->span_count; i++) {
            if (track->spans[i].last >= after && track->spans[i].first < next)
                return false;
        }
    }
    return first->is_doubtful && plain->iterations > after;
}

/* An error later in a replay is the game's own, which held input may have led astray. */
static void note_trouble(shift_trial *self, const verdict *judged)
{
    if (judged->result == RESULT_ERROR && judged->iterations == 0)
        error_set(&self->trouble, RP_BAD_FILE, "%s", judged->message);
}

static void end_following(void *user, const verdict *judged)
{
    shift_trial *self = user;
    note_trouble(self, judged);
    self->followed = *judged;
    if (judged->shifts.count > 0 && is_in_doubt(&judged->shifts, self->plain))
        self->followed.shifts.count = 0;
    const bool has_only_other_sound = judged->result == RESULT_DIVERGED && !judged->expect_failed &&
                                      judged->differing.channels == CHANNEL_BIT(CHANNEL_AUDIO);
    self->explains_all =
        self->followed.shifts.count > 0 &&
        (judged->result == RESULT_MATCH || (has_only_other_sound && self->accepts_other_sound));
    self->on_end(self->user);
}

static bool write_plan(shift_trial *self)
{
    rp_error *error = &self->trouble;
    if (self->proposed.failed)
        return error_no_memory(error);
    return self->proposed.size > 0 && watched_folder_open(&self->scratch, error) &&
           path_join(self->plan, self->scratch.path, "shifts") &&
           os_write_file(self->plan, buffer_bytes(&self->proposed), error);
}

static void end_search(void *user, const verdict *judged)
{
    shift_trial *self = user;
    note_trouble(self, judged);
    if (!write_plan(self)) {
        self->on_end(self->user);
        return;
    }
    self->work.options.shifts = (shift_options){.plan = self->plan, .is_trial = true};
    self->work.on_end = end_following;
    self->work.on_restart = NULL;
    pool_add(self->workers, &self->work);
}

static void take_proposal(void *user, uint8_t type, rp_bytes payload)
{
    if (type == LINK_SHIFT_PLAN)
        put_bytes(&((shift_trial *)user)->proposed, payload.data, payload.size);
}

static void forget_proposals(void *user)
{
    buffer_rewind(&((shift_trial *)user)->proposed);
}

job shift_trial_job(const job *replay)
{
    job work = {replay->options, replay->program, .project_command = replay->project_command,
                .timeout_seconds = replay->timeout_seconds, .captures_output = true};
    run_options *options = &work.options;
    options->record = options->keep_home = NULL;
    options->sink = (sink_options){0};
    options->from = (optional_number){0};
    options->take_over = options->hold = false;
    options->fast = options->disable_display = true;
    return work;
}

static bool may_be_shifted(const verdict *plain)
{
    const bool is_cut_short = plain->end_differs || verdict_is_fault(plain);
    return plain->first.channels && !comparisons_are_empty(&plain->compared) &&
           plain->iterations <= MAX_TIMELINE_ITERATIONS &&
           (is_cut_short || plain->first.iteration + LEAST_MATCHES_AFTER < plain->iterations);
}

void shift_trial_start(shift_trial *self, pool *workers, const job *replay, const verdict *plain,
                       void (*on_end)(void *user), void *user)
{
    if (!may_be_shifted(plain) || os_is_stream(replay->options.replay)) {
        on_end(user);
        return;
    }
    self->plain = plain;
    self->workers = workers;
    self->on_end = on_end;
    self->user = user;
    self->work = shift_trial_job(replay);
    if (plain->granted) /* which spares it the restarts of the first replay */
        options_grant(&self->work.options, plain->granted);
    self->work.options.shifts = (shift_options){.searches = true};
    self->work.user = self;
    self->work.on_message = take_proposal;
    self->work.on_restart = forget_proposals;
    self->work.on_end = end_search;
    pool_add(workers, &self->work);
}

static void do_nothing(void *user)
{
    (void)user;
}

void shift_trial_run(shift_trial *self, const job *replay, const verdict *plain)
{
    pool *alone = pool_new(1);
    if (!alone) {
        error_no_memory(&self->trouble);
        return;
    }
    shift_trial_start(self, alone, replay, plain, do_nothing, NULL);
    pool_run(alone);
    pool_free(alone);
}

void shift_trial_amend(const shift_trial *self, bool is_allowed, verdict *judged)
{
    const verdict *followed = &self->followed;
    char shifts[SHIFTS_TEXT_SIZE];
    shifts_text(&followed->shifts, shifts);
    if (self->trouble.status != RP_OK) {
        verdict_note(judged, RESULT_ERROR, "it could not be searched for shifts: %s",
                     self->trouble.message);
    } else if (self->explains_all && is_allowed) {
        char crash[WARNING_SIZE];
        text_format(crash, sizeof crash, "with the input where it was recorded, %s", judged->crash);
        const bool has_crashed = *judged->crash;
        const uint64_t wall_us = judged->wall_us;
        *judged = *followed;
        judged->wall_us += wall_us;
        if (has_crashed)
            warnings_add(&judged->warnings, crash);
    } else if (self->explains_all) {
        judged->shifts = followed->shifts;
        verdict_note(judged, judged->result, "%s: %s; everything after matches%s",
                     followed->shifts.count > 1 ? "these are shifts" : "that is a shift", shifts,
                     followed->result == RESULT_MATCH ? "" : " but the sound");
    } else if (followed->shifts.count > 0 && followed->first.channels) {
        const bool is_sound_first = followed->first.iteration < followed->shifts.matches_until;
        verdict_note(judged, judged->result,
                     "even with %s, %s from the recording's iteration %" PRIu64, shifts,
                     is_sound_first ? "the sound differs" : "it differs",
                     is_sound_first ? followed->first.iteration : followed->shifts.matches_until);
    }
}

void shift_trial_clear(shift_trial *self)
{
    buffer_clear(&self->proposed);
    watched_folder_close(&self->scratch);
}
