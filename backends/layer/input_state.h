/* What the layer knows of the game's input devices, beyond the system's snapshot. */
#ifndef BACKENDS_LAYER_INPUT_STATE_H
#define BACKENDS_LAYER_INPUT_STATE_H

#include <reprise/input.h>

#include "backends/sdl/real_devices.h"

enum {
    MAX_ATTACHED_PADS = 2 * RP_PAD_COUNT, /* the controllers, and the other joysticks */
    MAX_PAD_HANDLES = 4 * MAX_ATTACHED_PADS,
    PAD_HANDLE_WORDS = 64,
    MAX_WAITING_ANSWERS = 16,
    MAX_DROP_SIZE = 65536
};

/* As a joystick has them. A controller's are bound to these. */
typedef struct pad_controls {
    Uint8 buttons[RP_JOYSTICK_BUTTON_COUNT];
    Sint16 axes[RP_JOYSTICK_AXIS_COUNT];
    Uint8 hats[RP_JOYSTICK_HAT_COUNT];
} pad_controls;

/* Its address serves as a joystick, and as that joystick's controller. */
typedef struct game_pad {
    void *zeros[PAD_HANDLE_WORDS]; /* which make SDL refuse it, in a call that is not intercepted */
    bool is_attached, is_controller;
    int number; /* in the recording, among those of its kind */
    SDL_JoystickID id;
    int player; /* or -1 */
    int axis_count, button_count, hat_count;
    int joystick_opens, controller_opens;
    pad_controls held; /* by the player */
    pad_controls told; /* to the game, which is behind while the pad is closed */
} game_pad;

typedef struct pad_list {
    game_pad handles[MAX_PAD_HANDLES];
    game_pad *attached[MAX_ATTACHED_PADS]; /* by device index */
    int count;
    SDL_JoystickID next_id;
    bool is_sending; /* an event is passing through the game's filters */
} pad_list;

/* A real device or finger that has a number in the recording. */
typedef struct real_joystick {
    SDL_Joystick *handle; /* NULL while the number is free */
    SDL_JoystickID id;
} real_joystick;

typedef struct real_finger {
    bool is_down;
    SDL_TouchID device;
    SDL_FingerID id;
} real_finger;

typedef struct touch_screen {
    bool was_looked_for, exists;
    SDL_Finger fingers[RP_FINGER_COUNT];
    int count;
    real_finger real[RP_FINGER_COUNT];
} touch_screen;

typedef struct window_drop {
    bool has_begun;
    char *text; /* of the parts so far, or NULL */
    size_t size;
} window_drop;

typedef struct keyboard_layout {
    bool is_known, is_pinned;
    SDL_Keycode symbols[SDL_NUM_SCANCODES];
} keyboard_layout;

typedef struct input_state {
    pad_list pads;
    real_joystick joysticks[RP_PAD_COUNT];
    touch_screen touch;
    window_drop drop;
    keyboard_layout layouts[KEY_LEVEL_COUNT];
    bool was_replayed; /* when input was last gathered */

    bool mouse_is_touch; /* as the game is told */
    bool real_mouse_is_touch;

    /* SDL_SetModState() has set the bits of the mask, and no key has changed them since. */
    uint32_t modifier_mask, set_modifiers, last_modifiers;

    int32_t answers[MAX_WAITING_ANSWERS]; /* for the next message boxes */
    size_t answer_count;
} input_state;

#endif
