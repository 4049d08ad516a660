/* Passes a release only after its press, and holds Ctrl back until its meaning is clear. */
#include "gui/transport/input_filter.h"

#include "common/input.h"
#include "common/settings.h"

static void pass(input_filter *self, const rp_event *event)
{
    rp_event applied = *event;
    if (!event_normalize(&applied))
        return;
    input_apply(&self->passed, &applied);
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

static bool is_ctrl(int32_t key)
{
    return key == RP_KEY_LEFT_CTRL || key == RP_KEY_RIGHT_CTRL;
}

bool engine_binds_ctrl(const rp_engine *engine, const string_list *settings)
{
    for (const rp_setting_info *setting = engine->settings; setting && setting->key; setting++) {
        const char *chosen = settings_get(settings, setting->key);
        const char *name = chosen ? chosen : setting->fallback;
        if (name && is_ctrl(rp_key_from_name(name)))
            return true;
    }
    return false;
}

static void offer_press(input_filter *self, const rp_event *event, uint64_t now_us)
{
    pass_kept(self, &self->waiting_ctrl);
    if (event->type == RP_EVENT_KEY_DOWN && is_ctrl(event->code) && !self->game_uses_ctrl) {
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
    self->game_uses_ctrl |= is_ctrl(event->code) && !self->chorded;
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
}

void input_filter_settle(input_filter *self, uint64_t now_us)
{
    if (now_us - self->ctrl_pressed_at_us >= CTRL_WAIT_US)
        pass_kept(self, &self->waiting_ctrl);
}
