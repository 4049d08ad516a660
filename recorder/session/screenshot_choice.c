/* Marks have an allowance of screenshots, which the game's time fills up again. */
#include "recorder/session/screenshot_choice.h"

#define MARK_COST_US (10 * US_PER_SECOND)

enum {
    MARK_ALLOWANCE = 16,
    LIVE_MARK_GAP_US = 100000 /* so that a player does not wait for them in frame after frame */
};

static bool take_marks_turn(screenshot_choice *self, const rp_system *system)
{
    const uint64_t now_us = system->clock.now_us;
    const bool is_marked = self->is_marked;
    self->is_marked = false;
    if (!is_marked || self->marks_paid_us > now_us + (MARK_ALLOWANCE - 1) * MARK_COST_US ||
        (!system->replaying && now_us < self->next_live_mark_us))
        return false;
    self->marks_paid_us =
        (self->marks_paid_us > now_us ? self->marks_paid_us : now_us) + MARK_COST_US;
    self->next_live_mark_us = now_us + LIVE_MARK_GAP_US;
    return true;
}

/* Most programs quit in an iteration without a picture. Live play is spared the copy. */
static void follow_screen(screenshot_choice *self, const rp_system *system, const rp_frame *frame)
{
    if (frame || system->presenting || !system->replaying)
        buffer_rewind(&self->on_screen);
    if (frame && system->replaying)
        picture_encode(frame, &self->on_screen);
}

static bool is_scheduled(schedule *turns, rp_system *system, bool is_new, uint64_t source_iteration)
{
    if (turns->spaced_like && system->replaying)
        return schedule_source_allows(turns, system, source_iteration);
    return is_new && schedule_take_turn(turns, system->clock.now_us);
}

const rp_frame *screenshot_choice_make(screenshot_choice *self, rp_system *system,
                                       const rp_frame *frame, uint64_t source_iteration,
                                       bool is_last)
{
    if (self->turns.period_us == 0)
        return NULL;
    follow_screen(self, system, frame);
    if (!frame && self->on_screen.size == 0)
        return NULL;

    /* A mark pays even for one that is due anyway, or each update would add more. */
    const bool is_for_mark = take_marks_turn(self, system);
    if (!is_scheduled(&self->turns, system, frame != NULL, source_iteration) && !is_for_mark &&
        !is_last)
        return NULL;
    if (frame)
        return frame;
    return picture_decode(&self->repeated, buffer_bytes(&self->on_screen)) ? &self->repeated.frame
                                                                           : NULL;
}

void screenshot_choice_visit(screenshot_choice *self, rp_state *state)
{
    rp_state_u64(state, "screenshot_due_us", &self->turns.due_us);
    rp_state_u64(state, "marks_paid_us", &self->marks_paid_us);
    rp_state_bool(state, "is_marked", &self->is_marked);
}

void screenshot_choice_clear(screenshot_choice *self)
{
    schedule_clear(&self->turns);
    buffer_clear(&self->on_screen);
    picture_clear(&self->repeated);
}
