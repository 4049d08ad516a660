/* Treats every recorded iteration as the landing of a change, which mostly changes nothing. */
#include "recorder/shifts/follower.h"

#include "common/units.h"

#include <inttypes.h>
#include <stdlib.h>

static void start_change(follower *self, uint64_t position)
{
    follower_place *place = &self->place;
    while (place->next < self->plan.count && self->plan.items[place->next].position < position)
        place->next++;
    const bool is_planned =
        place->next < self->plan.count && self->plan.items[place->next].position == position;
    place->planned =
        is_planned ? self->plan.items[place->next] : (timing_change){.position = position};
    place->meeting = (met_change){.change = place->planned};
    place->added = 0;
    place->padding_us = 0;
    place->elapsed_us = 0;
}

bool follower_open(follower *self, const char *plan_path, rp_error *error)
{
    if (!changes_read(&self->plan, plan_path, self->recorded.length, error))
        return false;
    start_change(self, 0);
    return true;
}

void follower_clear(follower *self)
{
    timeline_clear(&self->recorded);
    free(self->plan.items);
    free(self->met.items);
    free(self->fed.items);
}

uint64_t follower_landing(const follower *self)
{
    return change_landing(&self->place.planned);
}

bool follower_is_adding(const follower *self)
{
    return self->place.added < change_added(&self->place.planned);
}

/* Those that come after the changed time in their iteration move with it. */
static void move_events(follower *self)
{
    const timing_change *planned = &self->place.planned;
    for (size_t i = 0; planned->iterations == 0 && i < self->fed.count; i++) {
        uint32_t *offset_us = &self->fed.items[i].offset_us;
        if (*offset_us <= planned->offset_us)
            continue;
        const int64_t moved_us = *offset_us + planned->time_us;
        const int64_t earliest_us = (int64_t)planned->offset_us;
        *offset_us = (uint32_t)(moved_us < earliest_us        ? earliest_us
                                : moved_us < MAX_ITERATION_US ? moved_us
                                                              : MAX_ITERATION_US);
    }
}

static void feed(follower *self, rp_system *system)
{
    const follower_place *place = &self->place;
    const timing_change *planned = &place->planned;
    self->fed.count = 0;
    if (place->added == 0)
        timeline_feed_lag(&self->recorded, follower_landing(self), system, &self->fed);
    if (place->added != (planned->has_input_first ? 0 : change_added(planned)))
        return;
    for (uint64_t i = planned->position; i <= follower_landing(self); i++)
        timeline_feed_events(&self->recorded, i, system, &self->fed);
    move_events(self);
}

/* By how much the callbacks would get ahead, if the change took that much longer than it did. */
static int64_t gain_us(const follower *self, int64_t time_us)
{
    const timeline *recorded = &self->recorded;
    const uint64_t first = self->place.planned.position;
    const uint64_t landing = follower_landing(self);
    return time_us + timeline_duration_us(recorded, first, landing + 1) +
           (int64_t)(recorded->at[landing].lag_ms * US_PER_MS) -
           timeline_callback_us(recorded, first, landing + 1);
}

static void add_postponement(postponement_pair *pair, uint64_t offset_us, int64_t duration_us)
{
    postponement *part = duration_us < 0 ? &pair->catch_up : &pair->stop;
    if (duration_us == 0)
        return;
    part->offset_us = offset_us < UINT32_MAX ? (uint32_t)offset_us : UINT32_MAX;
    part->duration_us += duration_us;
    if (part->duration_us < -MAX_POSTPONEMENT_US)
        part->duration_us = -MAX_POSTPONEMENT_US;
}

/* For all of a change, with offsets from its start. A steady frame's time passes after the game has
 * drawn it, and all other time before, so the one never stands for the other. */
static postponement_pair plan_postponements(const follower *self)
{
    const timing_change *planned = &self->place.planned;
    const uint64_t landing = follower_landing(self);
    const recorded_iteration *at = &self->recorded.at[landing];
    postponement_pair made = at->postponed;
    const int64_t more_us = gain_us(self, planned->time_us) + self->place.ahead_us -
                            made.stop.duration_us - made.catch_up.duration_us;
    if (planned->time_us == 0 || !planned->changes_padding) {
        add_postponement(&made, planned->offset_us, more_us);
        if (self->place.padding_us > 0 || made.catch_up.duration_us == 0) /* or else in the next */
            add_postponement(&made, self->place.padding_us > 0 ? 0 : UINT32_MAX,
                             self->place.padding_us);
        return made;
    }
    const int64_t whole_us =
        planned->time_us + timeline_duration_us(&self->recorded, planned->position, landing + 1);
    const int64_t stop_us = whole_us - made.stop.duration_us;
    made.stop = (postponement){0, whole_us};
    add_postponement(&made, at->is_padded ? UINT32_MAX : 0, more_us - stop_us);
    return made;
}

static postponement part_for_iteration(const follower *self, postponement left)
{
    const int64_t offset_us = left.offset_us - self->place.elapsed_us;
    if (offset_us < MAX_ITERATION_US)
        return (postponement){offset_us > 0 ? (uint32_t)offset_us : 0, left.duration_us};
    return (postponement){MAX_ITERATION_US, follower_is_adding(self) ? 0 : left.duration_us};
}

/* Moved steady frames differ by a microsecond, which decides whether a timer is due in one. The
 * search may have added those of several up, but they can be told beforehand. */
static void time_steady_frames(follower *self, uint64_t iteration)
{
    enum { SUMMED_US = 100 };
    timing_change *planned = &self->place.planned;
    const uint64_t landing = follower_landing(self);
    int64_t exact_us = -timeline_duration_us(&self->recorded, planned->position, landing);
    for (uint64_t i = 0; i < change_added(planned); i++)
        exact_us += clock_steady_frame_us(iteration++);
    if (imaxabs(planned->time_us - exact_us) >= SUMMED_US || planned->changes_padding)
        return;
    planned->time_us = exact_us;
    planned->offset_us = 0;

    const recorded_iteration *at = &self->recorded.at[landing];
    const int64_t more_us = (int64_t)clock_steady_frame_us(iteration) - at->duration_us;
    self->place.padding_us = at->is_padded ? more_us : 0;
}

void follower_begin_iteration(follower *self, rp_system *system)
{
    follower_place *place = &self->place;
    const recorded_iteration *landing = &self->recorded.at[follower_landing(self)];
    if (place->added == 0 && system->conditions->steady_frames)
        time_steady_frames(self, system->iteration);
    feed(self, system);
    if (self->postpones_nothing || !landing->is_checked) {
        if (!follower_is_adding(self))
            system->postponing.left = landing->postponed;
        return;
    }
    if (place->added == 0)
        place->left = plan_postponements(self);
    system->postponing.left = (postponement_pair){part_for_iteration(self, place->left.stop),
                                                  part_for_iteration(self, place->left.catch_up)};
}

uint32_t follower_changed_channels(const follower *self, const rp_system *system)
{
    if (self->place.planned.iterations != 0)
        return CHANNEL_BIT(CHANNEL_AUDIO) | CHANNEL_BIT(CHANNEL_RANDOM) |
               CHANNEL_BIT(CHANNEL_DELAY);
    return timeline_overrun_us(&self->recorded, follower_landing(self), &system->clock) != 0
               ? CHANNEL_BIT(CHANNEL_DELAY)
               : 0;
}

static void land(follower *self, rp_system *system)
{
    follower_place *place = &self->place;
    const timeline *recorded = &self->recorded;
    const uint64_t landing = follower_landing(self);
    timing_change *made = &place->meeting.change;
    made->time_us = place->elapsed_us + timeline_overrun_us(recorded, landing, &system->clock) -
                    timeline_duration_us(recorded, made->position, landing);
    place->ahead_us =
        recorded->at[landing].is_checked ? place->ahead_us + gain_us(self, made->time_us) : 0;
    place->meeting.has_timers = timers_next_due(&system->timers, NEVER) != NULL;
    for (uint64_t i = made->position; i < landing; i++)
        met_change_show(&place->meeting, recorded, recorded->at[i].shown);
    if ((made->iterations != 0 || made->time_us != 0) && !LIST_ADD(&self->met, place->meeting))
        rp_fail(system, RP_BAD_FILE, "out of memory");
    start_change(self, landing + 1);
}

void follower_end_iteration(follower *self, rp_system *system, const sampler *sampled)
{
    follower_place *place = &self->place;
    const postponement_pair *made = &system->postponing.made;
    place->ahead_us -= made->stop.duration_us + made->catch_up.duration_us;
    place->left.stop.duration_us -= made->stop.duration_us;
    place->left.catch_up.duration_us -= made->catch_up.duration_us;
    if (!follower_is_adding(self)) {
        land(self, system);
        return;
    }
    met_change_show(&place->meeting, &self->recorded,
                    timeline_appearance_now(&self->recorded, sampled));
    place->added++;
    place->elapsed_us += clock_offset_us(&system->clock);
}
