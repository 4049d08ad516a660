/* Takes each iteration for a recorded one, or else for an added one. A choice can be taken back
 * until a few have matched in a row, or input is due. */
#include "recorder/shifts/search.h"

#include "common/postpone.h"
#include "common/units.h"
#include "recorder/shifts/landing.h"

#include <stdlib.h>

/* All in iterations. */
enum {
    LEAST_PATIENCE = 600, /* for added ones, where fewer than that are left to replay */
    SHORT_REACH = 24,
    FURTHEST_AHEAD = 512
};

static bool is_waiting(const open_stretch *open)
{
    return open->iterations > 0 && open->matches == 0;
}

/* After a shift, waits may round down, and the last poll then comes too early for its events. */
static void bring_last_events_forward(shift_search *self)
{
    const uint32_t end_us = self->recorded.at[self->place.position].duration_us;
    for (size_t i = 0; self->place.has_changed && i < self->fed.count; i++) {
        if (self->fed.items[i].offset_us == end_us && end_us > US_PER_MS)
            self->fed.items[i].offset_us -= (uint32_t)US_PER_MS;
    }
}

/* Which of the frames will be the landing shows only afterwards, so each is offered its input. */
static bool offers_input_again(const search_place *place)
{
    return is_waiting(&place->open) && place->position == place->open.position &&
           !place->open.has_landed && !place->open.is_one_frame;
}

static void feed(shift_search *self, rp_system *system)
{
    search_place *place = &self->place;
    const event_queue *waiting = &system->events.waiting;
    self->fed.count = 0;
    if (!is_waiting(&place->open) || place->position != place->open.position)
        timeline_feed_lag(&self->recorded, place->position, system, &self->fed);
    place->unused_us -= self->fed.count ? (int64_t)(self->fed.items[0].lag_ms * US_PER_MS) : 0;
    if (offers_input_again(place) && waiting->head == waiting->list.count)
        timeline_feed_events(&self->recorded, place->position, system, &self->fed);
    for (; place->fed <= place->position; place->fed++)
        timeline_feed_events(&self->recorded, place->fed, system, &self->fed);
    bring_last_events_forward(self);
}

static void grant_time(shift_search *self, uint64_t end)
{
    search_place *place = &self->place;
    place->unused_us += timeline_callback_us(&self->recorded, place->granted, end);
    if (place->granted < end)
        place->granted = end;
}

static void move_to(shift_search *self, uint64_t position)
{
    search_place *place = &self->place;
    place->position = position;
    grant_time(self, position);
    place->missed_us = place->granted == position && place->unused_us > 0 ? place->unused_us : 0;
    place->unused_us -= place->missed_us;
}

void search_begin_iteration(shift_search *self, rp_system *system)
{
    search_place *place = &self->place;
    const recorded_iteration *expected = &self->recorded.at[place->position];
    place->is_ahead = place->granted > place->position;
    grant_time(self, place->position + 1);
    feed(self, system);
    if (!is_waiting(&place->open)) {
        place->waits.count = 0;
        place->waits_from_us = system->clock.now_us + expected->lag_ms * US_PER_MS;
    }
    system->postponing = (postponing){.left.catch_up.duration_us = -place->missed_us,
                                      .has_budget = expected->is_checked,
                                      .saves_budget = expected->is_padded,
                                      .budget_us = place->unused_us};
    place->missed_us = 0;
}

void search_note_wait(shift_search *self, uint64_t start_us, uint64_t duration_us)
{
    if (start_us >= self->place.waits_from_us)
        waits_add(&self->place.waits, start_us - self->place.waits_from_us, duration_us);
}

/* While the timers are ahead, a game that has been in step is trusted to stay so. */
static uint64_t find_landing(const shift_search *self, const ended_iteration *now)
{
    const search_place *place = &self->place;
    if (landing_matches(&self->recorded, place->position, now))
        return place->position;
    const uint64_t found = landing_find(&self->recorded, place->open.position, now);

    /* The timers have had the landing's time already, and the first frame shows that. */
    if (found == place->position + 1 && now->period_us > 0 && is_waiting(&place->open) &&
        place->open.was_added)
        return place->position;
    const bool are_timers_ahead = now->period_us > 0 && place->is_ahead;
    const bool is_in_step = place->open.iterations == 1 || place->open.matches > 0;
    return found == NEVER && are_timers_ahead && is_in_step && !now->ran_out ? place->position
                                                                             : found;
}

/* After dropped iterations, a picture that shows a timer matches only once that has caught up. So
 * the timers go ahead, to where a game that moves is bound to come by. They cannot be turned back,
 * and until then nothing is learnt, which is why added iterations get some time first. */
static void send_timers_ahead(shift_search *self)
{
    const open_stretch *open = &self->place.open;
    const recorded_iteration *at = self->recorded.at;
    const uint64_t room = landing_last(&self->recorded, open->position) - open->position;
    const uint64_t reach = room < FURTHEST_AHEAD ? room : FURTHEST_AHEAD;
    const uint64_t patience = reach > SHORT_REACH ? (reach - SHORT_REACH) / 4 : 0;
    const uint64_t target = open->position + reach - 1;
    if (reach < 3 || at[open->position].has_input || !open->moves ||
        open->unknown_frames <= patience || self->place.granted >= target ||
        appearance_has_same_screen(at[target - 1].shown, at[target].shown) ||
        appearance_has_same_screen(at[target].shown, at[target + 1].shown))
        return;
    move_to(self, target);
    self->place.position = open->position;
}

static void keep_waiting(shift_search *self, const ended_iteration *now)
{
    open_stretch *open = &self->place.open;
    open->matches = 0;
    self->place.position = open->position;
    if (open->iterations == 1)
        open->guess = landing_guess(&self->recorded, open->position, now);
    open->was_added = landing_repeats(&self->recorded, open->position, now);
    if (open->was_added)
        return;
    if (open->unknown_frames++ == 0)
        open->first_unknown = now->shown;
    const bool is_same = appearance_is_same(open->first_unknown, now->shown);
    const bool is_in_time =
        open->iterations == 1 && now->duration_us == self->recorded.at[open->position].duration_us;
    open->was_added = is_same && (open->unknown_frames > 1 || is_in_time);
    open->moves |= !is_same;
    if (now->period_us == 0)
        return;
    if (open->iterations == 1 && landing_ends_scene(&self->recorded, open->guess, now) &&
        open->guess + 1 < landing_last(&self->recorded, open->position))
        move_to(self, open->guess + 1);
    else
        send_timers_ahead(self);
}

static uint64_t locate(const shift_search *self, const timing_change *change, int64_t overrun_us)
{
    const timeline *recorded = &self->recorded;
    const uint64_t after = change_landing(change) + 1;
    const uint32_t usual_us[] = {
        change->position > 0 ? recorded->at[change->position - 1].delay_us : 0,
        after < recorded->length ? recorded->at[after].delay_us : 0,
    };
    const bool has_lost_its_waits = change->changes_padding && !recorded->at[after - 1].is_padded;
    const bool are_whole_frames = change->iterations > 0
                                      ? overrun_us == 0 && !self->place.open.is_one_frame
                                      : change->iterations < 0 && overrun_us >= 0;
    if (has_lost_its_waits || are_whole_frames)
        return 0;
    return waits_locate(&self->place.waits, change, usual_us);
}

/* What has started within the stretch has a part in the change only if it came first. */
static void correct_newly_started(const search_place *place, rp_system *system,
                                  const timing_change *found)
{
    const uint64_t changed_us = place->waits_from_us + found->offset_us + (found->time_us > 0);
    postpone_newly_started(system, place->waits_from_us + 1, changed_us,
                           found->time_us + place->missed_us);
    postpone_newly_started(system, changed_us, NEVER, place->missed_us);
}

static void land(shift_search *self, rp_system *system, uint64_t landing)
{
    search_place *place = &self->place;
    open_stretch *open = &place->open;
    const int64_t overrun_us = timeline_overrun_us(&self->recorded, landing, &system->clock);
    timing_change found = {landing, .time_us = overrun_us,
                           .changes_padding = (system->clock.padding_us > 0) !=
                                              self->recorded.at[landing].is_padded};
    if (open->matches == 0 || landing != place->position) {
        found.position = open->position;
        found.iterations = (int64_t)(open->iterations - 1 - (landing - open->position));
        found.time_us += open->duration_us - clock_offset_us(&system->clock) -
                         timeline_duration_us(&self->recorded, open->position, landing);
        found.has_input_first = open->is_one_frame || !system->events.polled;
        open->matches = 0;
    }
    if (offers_input_again(place) && !system->events.polled)
        system->events.waiting.list.count = system->events.waiting.head;
    if (found.time_us != 0)
        found.offset_us = locate(self, &found, overrun_us);
    open->changes[open->matches++] = found;
    open->has_landed = true;

    move_to(self, landing + 1);
    if (found.time_us != 0 && (!self->recorded.at[landing].is_padded || found.iterations < 0))
        correct_newly_started(place, system, &found);
}

static void settle(shift_search *self)
{
    search_place *place = &self->place;
    for (uint32_t i = 0; i < place->open.matches; i++) {
        const timing_change *found = &place->open.changes[i];
        if (found->iterations == 0 && found->time_us == 0)
            continue;
        change_encode(found, &self->proposed);
        place->has_changed = true;
    }
    place->open = (open_stretch){.position = place->position};
}

static bool is_settled(const shift_search *self)
{
    const search_place *place = &self->place;
    const open_stretch *open = &place->open;
    return (open->iterations == 1 && open->changes[0].iterations == 0) ||
           open->matches == SETTLING_MATCHES || place->position == self->recorded.length ||
           timeline_next_input(&self->recorded, place->fed, place->position + 1) <= place->position;
}

static bool has_patience(const shift_search *self)
{
    const open_stretch *open = &self->place.open;
    const uint64_t left = self->recorded.length - open->position;
    return open->iterations <= MAX_SHIFT_ITERATIONS &&
           (open->iterations <= left || open->iterations <= LEAST_PATIENCE);
}

static ended_iteration describe(shift_search *self, const rp_system *system, const sampler *sampled,
                                bool presented)
{
    ended_iteration now = {timeline_appearance_now(&self->recorded, sampled),
                           .duration_us = clock_offset_us(&system->clock)};
    now.ran_out = !presented && now.duration_us == MAX_ITERATION_US;
    for (const rp_timer *timer = system->timers.first; timer; timer = timer->next)
        now.period_us = timer->period_us > now.period_us ? timer->period_us : now.period_us;
    now.has_callbacks = now.period_us > 0 || system->audio.function;
    return now;
}

bool search_end_iteration(shift_search *self, rp_system *system, const sampler *sampled,
                          bool presented)
{
    search_place *place = &self->place;
    open_stretch *open = &place->open;
    const ended_iteration now = describe(self, system, sampled, presented);
    place->unused_us = system->postponing.has_budget ? system->postponing.budget_us : 0;
    open->is_one_frame |= open->iterations == 0 && now.ran_out;
    open->iterations++;
    open->duration_us += now.duration_us;

    const uint64_t landing = find_landing(self, &now);
    if (landing == NEVER) {
        keep_waiting(self, &now);
        return has_patience(self);
    }
    land(self, system, landing);
    if (is_settled(self))
        settle(self);
    return place->position < self->recorded.length && has_patience(self);
}

void search_finish(shift_search *self)
{
    open_stretch *open = &self->place.open;
    if (open->matches == 0 && open->guess > open->position)
        open->changes[open->matches++] = (timing_change){
            open->position, -(int64_t)(open->guess - open->position),
            .time_us = -timeline_duration_us(&self->recorded, open->position, open->guess)};
    settle(self);
}

void search_clear(shift_search *self)
{
    timeline_clear(&self->recorded);
    free(self->fed.items);
    buffer_clear(&self->proposed);
}
