/* Passes a release only after its press, and holds Ctrl back until its meaning is clear. */
#include "gui/transport/input_filter.h"

#include "common/input.h"

static void note_press(input_filter *self, const rp_event *event, bool is_passed)
{
    if (event_is_press(event) && self->held_count < MAX_HELD_PRESSES)
        self->held[self->held_count++] = (held_press){*event, is_passed};
}

static void note_release(input_filter *self, const rp_event *event)
{
    for (size_t i = self->held_count; i-- > 0;) {
        if (event_releases(event, &self->held[i].press))
            self->held[i] = self->held[--self->held_count];
    }
}

static void pass(input_filter *self, const rp_event *event)
{
    rp_event applied = *event;
    if (!event_normalize(&applied))
        return;
    input_apply(&self->passed, &applied);
    note_press(self, event, true);
    self->deliver(self->user, event);
}

static void pass_kept(input_filter *self, rp_event *kept)
{
    if (kept->type)
        pass(self, kept);
    *kept = (rp_event){0};
}

static bool was_passed(const input_filter *self, const rp_event *event)
{
    if (event->type == RP_EVENT_MOUSE_UP)
        return event->code < RP_BUTTON_COUNT && (self->passed.mouse_buttons >> event->code & 1);
    return event->code < RP_KEY_COUNT && self->passed.keys[event->code];
}

static void offer_press(input_filter *self, const rp_event *event, uint64_t now_us)
{
    pass_kept(self, &self->waiting_ctrl);
    if (event->type == RP_EVENT_KEY_DOWN && key_is_ctrl(event->code) && !self->game_uses_ctrl) {
        self->waiting_ctrl = *event;
        self->ctrl_pressed_at_us = now_us;
        self->chorded = false;
        return;
    }
    if (event->type == RP_EVENT_MOUSE_DOWN || event->type == RP_EVENT_WHEEL)
        pass_kept(self, &self->missed_move);
    pass(self, event);
}

/* Whoever has used Ctrl with no chord of the transport plays with it, and must not be kept waiting.
 */
static void offer_release(input_filter *self, const rp_event *event)
{
    if (event->code == self->waiting_ctrl.code)
        pass_kept(self, &self->waiting_ctrl);
    if (!was_passed(self, event))
        return;
    self->game_uses_ctrl |= key_is_ctrl(event->code) && !self->chorded;
    pass(self, event);
}

static void offer_move(input_filter *self, const rp_event *event, bool taken)
{
    self->missed_move = (rp_event){0};
    if (taken)
        self->missed_move = (rp_event){RP_EVENT_MOUSE_MOVE, .x = event->x, .y = event->y};
    else
        pass(self, event);
}

void input_filter_offer(input_filter *self, const rp_event *event, bool taken, uint64_t now_us)
{
    switch (event->type) {
    case RP_EVENT_MOUSE_MOVE:
        offer_move(self, event, taken);
        break;
    case RP_EVENT_KEY_UP:
    case RP_EVENT_MOUSE_UP:
        offer_release(self, event);
        break;
    case RP_EVENT_KEY_REPEAT:
        if (!taken && was_passed(self, event))
            pass(self, event);
        break;
    case RP_EVENT_KEY_DOWN:
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_PAD_DOWN:
    case RP_EVENT_WHEEL:
    case RP_EVENT_TEXT:
        self->chorded |= taken;
        if (taken)
            self->waiting_ctrl = (rp_event){0};
        else
            offer_press(self, event, now_us);
        break;
    default:
        pass(self, event);
    }
    note_release(self, event);
}

void input_filter_hold_back(input_filter *self, const rp_event *press)
{
    note_press(self, press, false);
}

void input_filter_pass_held(input_filter *self)
{
    pass_kept(self, &self->missed_move);
    for (size_t i = self->held_count; i-- > 0;) {
        const held_press held = self->held[i];
        if (held.is_passed)
            continue;
        self->held[i] = self->held[--self->held_count];
        pass(self, &held.press);
    }
}

void input_filter_start_anew(input_filter *self, const rp_input *of_game)
{
    const rp_input real = self->passed;
    self->passed = (rp_input){.modifiers = real.modifiers & RP_MOD_LOCKS};
    self->passed.mouse_x = real.mouse_x;
    self->passed.mouse_y = real.mouse_y;
    if (!self->missed_move.type && (real.mouse_x || real.mouse_y) &&
        (real.mouse_x != of_game->mouse_x || real.mouse_y != of_game->mouse_y))
        self->missed_move = (rp_event){RP_EVENT_MOUSE_MOVE, .x = real.mouse_x, .y = real.mouse_y};
    if ((real.modifiers ^ of_game->modifiers) & RP_MOD_LOCKS)
        self->deliver(self->user, &(rp_event){RP_EVENT_LOCKS,
                                              .value = (int32_t)(real.modifiers & RP_MOD_LOCKS)});
    for (int32_t pad = 0; pad < RP_PAD_COUNT; pad++) {
        self->passed.pads[pad].plugged = real.pads[pad].plugged;
        if (real.pads[pad].plugged && !of_game->pads[pad].plugged)
            pass(self, &(rp_event){RP_EVENT_PAD_PLUG, .pad = pad, .value = 1});
        for (int32_t axis = 0; axis < RP_AXIS_COUNT; axis++) {
            const int32_t value = real.pads[pad].axes[axis];
            if (value != 0)
                pass(self, &(rp_event){RP_EVENT_PAD_AXIS, axis, pad, .value = value});
        }
    }
    for (size_t i = 0; i < self->held_count; i++)
        self->held[i].is_passed = false;
}

void input_filter_settle(input_filter *self, uint64_t now_us)
{
    if (now_us - self->ctrl_pressed_at_us >= CTRL_WAIT_US)
        pass_kept(self, &self->waiting_ctrl);
}
