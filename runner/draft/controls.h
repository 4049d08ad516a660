/* Keys and buttons of all devices under one numbering, and what events do to them. */
#ifndef RUNNER_DRAFT_CONTROLS_H
#define RUNNER_DRAFT_CONTROLS_H

#include <reprise/input.h>

/* A key's number is its own. */
enum {
    NO_CONTROL = -1,
    FIRST_MOUSE_CONTROL = RP_KEY_COUNT,
    FIRST_PAD_CONTROL = FIRST_MOUSE_CONTROL + RP_BUTTON_COUNT,
    FIRST_JOYSTICK_CONTROL = FIRST_PAD_CONTROL + RP_PAD_COUNT * RP_BUTTON_COUNT,
    CONTROL_COUNT = FIRST_JOYSTICK_CONTROL + RP_PAD_COUNT * RP_JOYSTICK_BUTTON_COUNT
};

typedef struct control_set {
    uint32_t words[CONTROL_COUNT / 32];
} control_set;

static inline bool control_set_has(const control_set *set, int32_t control)
{
    return set->words[control / 32] >> (control % 32) & 1;
}

static inline void control_set_put(control_set *set, int32_t control, bool has)
{
    const uint32_t bit = UINT32_C(1) << (control % 32);
    set->words[control / 32] = (set->words[control / 32] & ~bit) | (has ? bit : 0);
}

static inline bool control_is_of_mouse(int32_t control)
{
    return control >= FIRST_MOUSE_CONTROL && control < FIRST_PAD_CONTROL;
}

typedef enum control_effect {
    EFFECT_NONE,
    EFFECT_PRESS,
    EFFECT_REPEAT, /* which also holds a key that was not held */
    EFFECT_RELEASE,
    EFFECT_RESET /* a loss of focus or of the device, which releases it too */
} control_effect;

/* The control that an event presses, repeats or releases, or NO_CONTROL. */
int32_t control_of_event(const rp_event *event);

control_effect control_effect_of(const rp_event *event, int32_t control);

/* The event that presses or releases it. */
rp_event control_event(int32_t control, bool is_press);

/* What the events so far add up to. A zeroed one is the start. */
typedef struct control_state {
    control_set held, used;
    int32_t x, y; /* of the pointer */
    bool has_moved;
} control_state;

void control_state_apply(control_state *state, const rp_event *event);

enum { CONTROL_NAME_SIZE = 32 };

/* The two parts of its name, such as "pad 2" and "start". */
typedef struct control_words {
    char device[CONTROL_NAME_SIZE], name[CONTROL_NAME_SIZE];
} control_words;

control_words control_to_words(int32_t control);

/* Takes "Left Shift", "key A", "mouse left", "pad a", "pad 2 start" or "joystick 7", in any letter
 * case. NO_CONTROL where there is none of that name. */
int32_t control_from_text(const char *text);

#endif
