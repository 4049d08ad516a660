/* Hands each event to the part of the layer that knows its device. */
#include "backends/layer/deliver.h"

#include "backends/layer/controls.h"
#include "backends/layer/drops.h"
#include "backends/layer/game_input.h"
#include "backends/layer/pad_events.h"
#include "backends/layer/touch.h"

/* Answers that no box ever takes do no harm. */
static void keep_answer(int32_t button)
{
    input_state *input = &layer.input;
    if (input->answer_count < MAX_WAITING_ANSWERS)
        input->answers[input->answer_count++] = button;
}

static bool is_between(const rp_event *input, rp_event_type first, rp_event_type last)
{
    return input->type >= first && input->type <= last;
}

static void deliver(rp_system *system, const rp_event *input)
{
    if (is_between(input, RP_EVENT_PAD_DOWN, RP_EVENT_PAD_PLUG)) {
        (layer.older.deliver_pad ? layer.older.deliver_pad : pad_events_deliver)(input);
    } else if (input->type <= RP_EVENT_CUSTOM || input->type == RP_EVENT_FRACTION) {
        game_input_send(system, input);
    } else if (!layer.run.pins_answers) {
        return;
    } else if (is_between(input, RP_EVENT_JOYSTICK_PLUG, RP_EVENT_JOYSTICK_HAT)) {
        pad_events_deliver(input);
    } else if (is_between(input, RP_EVENT_TOUCH_DOWN, RP_EVENT_TOUCH_UP)) {
        touch_deliver(input);
    } else if (is_between(input, RP_EVENT_DROP_PART, RP_EVENT_DROP_TEXT)) {
        drops_deliver(input);
    } else {
        keep_answer(input->value);
    }
}

bool deliver_input(rp_system *system)
{
    bool has_input = false;
    game_input_begin();
    for (rp_event input; rp_poll(system, &input); has_input = true) {
        controls_follow_modifiers(input.modifiers);
        deliver(system, &input);
    }
    drops_complete();
    return has_input;
}
