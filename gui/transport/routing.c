/* In playback all input is the bar's. While recording only its chords are, and clicks beside the
 * picture, so whatever else is pressed during a pause counts when play goes on. */
#include "gui/transport/routing.h"

static bool is_attended(const transport_bar *self)
{
    return self->player->work.options.hold || self->player->is_touched;
}

static bool is_recording_chord(const transport_bar *self, int32_t chord)
{
    static const int32_t keys[] = {RP_KEY_LETTER('P'), RP_KEY_LETTER('M'), RP_KEY_LETTER('Q'),
                                   RP_KEY_LETTER('B'), RP_KEY_LETTER('K'), RP_KEY_LETTER('I'),
                                   RP_KEY_LETTER('E'), KEY_COMMA,          KEY_FULL_STOP};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (chord == CTRL + keys[i])
            return true;
    }
    const int32_t slot = chord - CTRL - RP_KEY_1;
    return slot >= 0 && slot < SLOT_COUNT && self->player->takes.slots[slot].place.position > 0;
}

static bool claims_key(const transport_bar *self, int32_t chord)
{
    if (!self->player->is_recording)
        return (chord & CTRL) || is_attended(self);
    return self->keyboard != KEYS_TO_BAR || is_recording_chord(self, chord);
}

static bool claims_mouse(transport_bar *self, const ui_event *event, uint64_t now_us)
{
    const player *steered = self->player;
    const bool is_grabbed = steered->is_recording && !steered->is_paused && steered->picture &&
                            steered->picture->of.grabs_mouse;
    self->is_mouse_beside = !is_grabbed && !box_holds(self->picture_room, event->x, event->y);
    if (!self->is_mouse_beside)
        self->hovered_at_us = 0;
    else if (!self->hovered_at_us)
        self->hovered_at_us = now_us;
    if (steered->is_recording)
        return self->is_mouse_beside;

    const bool is_claimed =
        is_attended(self) || (self->hovered_at_us && now_us - self->hovered_at_us >= BAR_DWELL_US);
    if (!is_claimed && self->hovered_at_us && event->kind == UI_PRESS)
        self->hovered_at_us = now_us;
    return is_claimed;
}

bool routing_claims(transport_bar *self, const ui_event *event, uint64_t now_us)
{
    switch (event->kind) {
    case UI_MOVE:
    case UI_PRESS:
    case UI_RELEASE:
        return claims_mouse(self, event, now_us);
    case UI_KEY:
        return claims_key(self, event->chord);
    case UI_TEXT:
        return !self->player->is_recording || self->keyboard != KEYS_TO_BAR;
    default:
        return !self->player->is_recording;
    }
}

/* A tap of Space ends a pause. Held while the game goes on, it is the game's like any other key. */
static bool takes_space(transport_bar *self, const rp_event *event, bool is_claimed)
{
    if (event->code != RP_KEY_SPACE || !self->player->is_recording)
        return false;
    if (event->type == RP_EVENT_KEY_UP && self->is_space_tapped) {
        self->is_space_tapped = false;
        player_pause(self->player, false);
    }
    if (event->type != RP_EVENT_KEY_DOWN || is_claimed || !self->player->is_paused)
        return false;
    input_filter_hold_back(&self->filter, event);
    return self->is_space_tapped = true;
}

/* A pause keeps only the last of the mouse's moves, and none of a key's repeats. */
static bool is_dropped(const transport_bar *self, const rp_event *event)
{
    const bool is_paused = self->player->is_paused;
    switch (event->type) {
    case RP_EVENT_MOUSE_MOVE:
    case RP_EVENT_KEY_REPEAT:
        return is_paused;
    case RP_EVENT_TEXT:
        return self->drops_text;
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_WHEEL:
        return self->is_mouse_beside;
    default:
        return false;
    }
}

void routing_offer(transport_bar *self, const rp_event *event, bool is_claimed, uint64_t now_us)
{
    if (event->type == RP_EVENT_QUIT) {
        panels_ask_to_close(self);
        return;
    }
    if (event->type == RP_EVENT_MOUSE_MOVE && self->is_mouse_beside &&
        !self->filter.passed.mouse_buttons)
        return; /* many games scroll while the pointer is at their edge */
    const bool is_held_back = takes_space(self, event, is_claimed);
    const bool is_taken = is_claimed || is_held_back || is_dropped(self, event);
    if (event->type == RP_EVENT_KEY_DOWN || event->type == RP_EVENT_KEY_REPEAT)
        self->drops_text = is_taken;
    if (!is_held_back)
        input_filter_offer(&self->filter, event, is_taken, now_us);
}

static void pass_held(transport_bar *self)
{
    self->is_space_tapped = false;
    input_filter_pass_held(&self->filter);
}

static bool is_part_of_tap(const transport_bar *self, size_t index)
{
    const rp_event *event = &self->early.items[index];
    for (size_t i = 0; i < self->early.count; i++) {
        const rp_event *press = i < index ? &self->early.items[i] : event;
        const rp_event *release = i < index ? event : &self->early.items[i];
        if (event_is_press(press) && event_releases(release, press))
            return true;
    }
    return false;
}

/* What is still held is pressed again when play goes on, so only taps count here. */
static void pass_early_input(transport_bar *self)
{
    for (size_t i = 0; i < self->early.count; i++) {
        const rp_event *event = &self->early.items[i];
        if (is_part_of_tap(self, i) || event->type == RP_EVENT_TEXT ||
            event->type == RP_EVENT_MOUSE_MOVE || event->type == RP_EVENT_WHEEL)
            self->filter.deliver(self->filter.user, event);
    }
}

void routing_settle(transport_bar *self, uint64_t now_us)
{
    const player *steered = self->player;
    if (!steered->is_recording)
        self->early.count = 0;
    if (!player_is_live(steered))
        return;
    if (steered->view) {
        self->filter.game_uses_ctrl |= steered->view->of.binds_ctrl;
        if (self->live_run != steered->run_count && *steered->run->replay) {
            input_filter_start_anew(&self->filter, &steered->view->of.controls);
            pass_early_input(self);
        }
        self->early.count = 0;
        self->live_run = steered->run_count;
    }
    if (steered->is_paused)
        return;
    self->keyboard = KEYS_TO_BAR;
    pass_held(self);
    input_filter_settle(&self->filter, now_us);
}

void routing_advance(transport_bar *self)
{
    if (self->player->is_paused && player_is_live(self->player))
        pass_held(self);
    player_advance(self->player);
}
