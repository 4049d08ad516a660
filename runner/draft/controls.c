/* Maps events to controls and back, by a table of the kinds of device. */
#include "runner/draft/controls.h"

#include "common/list.h"
#include "common/names.h"
#include "common/text.h"

#include <inttypes.h>

typedef struct device_kind {
    const char *noun;
    int32_t first, device_count, control_count;
    rp_event_type press, release;
    bool has_names;
    control_kind names;
} device_kind;

static const device_kind kinds[] = {
    {"key", 0, 1, RP_KEY_COUNT, RP_EVENT_KEY_DOWN, RP_EVENT_KEY_UP, true, CONTROL_KEY},
    {"mouse", FIRST_MOUSE_CONTROL, 1, RP_BUTTON_COUNT, RP_EVENT_MOUSE_DOWN, RP_EVENT_MOUSE_UP, true,
     CONTROL_MOUSE_BUTTON},
    {"pad", FIRST_PAD_CONTROL, RP_PAD_COUNT, RP_BUTTON_COUNT, RP_EVENT_PAD_DOWN, RP_EVENT_PAD_UP,
     true, CONTROL_PAD_BUTTON},
    {"joystick", FIRST_JOYSTICK_CONTROL, RP_PAD_COUNT, RP_JOYSTICK_BUTTON_COUNT,
     RP_EVENT_JOYSTICK_DOWN, RP_EVENT_JOYSTICK_UP, .has_names = false},
};

static const device_kind *kind_of(int32_t control)
{
    const device_kind *kind = &kinds[COUNT_OF(kinds) - 1];
    while (kind > kinds && control < kind->first)
        kind--;
    return kind;
}

int32_t control_of_event(const rp_event *event)
{
    const rp_event_type type = event->type == RP_EVENT_KEY_REPEAT ? RP_EVENT_KEY_DOWN : event->type;
    for (const device_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (type == kind->press || type == kind->release)
            return kind->first + event->pad * kind->control_count + event->code;
    }
    return NO_CONTROL;
}

typedef struct control_range {
    int32_t first, count;
} control_range;

static control_range reset_by(const rp_event *event)
{
    if (event->type == RP_EVENT_FOCUS && !event->value)
        return (control_range){0, FIRST_JOYSTICK_CONTROL};
    if (event->type == RP_EVENT_PAD_PLUG && !event->value)
        return (control_range){FIRST_PAD_CONTROL + event->pad * RP_BUTTON_COUNT, RP_BUTTON_COUNT};
    if (event->type == RP_EVENT_JOYSTICK_UNPLUG)
        return (control_range){FIRST_JOYSTICK_CONTROL + event->pad * RP_JOYSTICK_BUTTON_COUNT,
                               RP_JOYSTICK_BUTTON_COUNT};
    return (control_range){0};
}

control_effect control_effect_of(const rp_event *event, int32_t control)
{
    const control_range reset = reset_by(event);
    if (control >= reset.first && control < reset.first + reset.count)
        return EFFECT_RESET;
    if (control_of_event(event) != control)
        return EFFECT_NONE;
    if (event->type == RP_EVENT_KEY_REPEAT)
        return EFFECT_REPEAT;
    return event->type == kind_of(control)->press ? EFFECT_PRESS : EFFECT_RELEASE;
}

rp_event control_event(int32_t control, bool is_press)
{
    const device_kind *kind = kind_of(control);
    return (rp_event){is_press ? kind->press : kind->release,
                      .code = (control - kind->first) % kind->control_count,
                      .pad = (control - kind->first) / kind->control_count};
}

void control_state_apply(control_state *state, const rp_event *event)
{
    if (event->type == RP_EVENT_MOUSE_MOVE) {
        state->x = event->x;
        state->y = event->y;
        state->has_moved = true;
        return;
    }
    const int32_t control = control_of_event(event);
    if (control != NO_CONTROL) {
        control_set_put(&state->held, control, event->type != kind_of(control)->release);
        control_set_put(&state->used, control, true);
    }
    const control_range reset = reset_by(event);
    for (int32_t i = 0; i < reset.count; i++)
        control_set_put(&state->held, reset.first + i, false);
}

/* As in scripts, a key's number is hexadecimal, since the digits are the names of keys. */
control_words control_to_words(int32_t control)
{
    const device_kind *kind = kind_of(control);
    const rp_event event = control_event(control, true);
    const char *name = kind->has_names ? control_name(kind->names, event.code) : "";
    control_words words;
    text_copy(words.device, sizeof words.device, kind->noun);
    if (event.pad > 0)
        text_append(words.device, sizeof words.device, " %" PRId32, event.pad + 1);
    if (*name && control_from_name(kind->names, name) == event.code)
        text_copy(words.name, sizeof words.name, name);
    else
        text_format(words.name, sizeof words.name, kind == kinds ? "0x%02" PRIx32 : "%" PRIu32,
                    (uint32_t)event.code);
    return words;
}

static bool is_called(int32_t control, const char *text)
{
    const control_words words = control_to_words(control);
    char plain[2 * CONTROL_NAME_SIZE];
    char numbered[2 * CONTROL_NAME_SIZE];
    text_format(plain, sizeof plain, "%s %s", words.device, words.name);
    text_format(numbered, sizeof numbered, "%s %" PRId32 " %s", kind_of(control)->noun,
                control_event(control, true).pad + 1, words.name);
    return text_same_word(text, plain) || text_same_word(text, numbered) ||
           (control < RP_KEY_COUNT && text_same_word(text, words.name));
}

int32_t control_from_text(const char *text)
{
    for (int32_t control = 0; control < CONTROL_COUNT; control++) {
        if (is_called(control, text))
            return control;
    }
    return NO_CONTROL;
}
