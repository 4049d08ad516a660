/* Input as a game sees it: events, and the snapshot that they add up to. */
#ifndef REPRISE_INPUT_H
#define REPRISE_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RP_KEY_COUNT = 512,
    RP_PAD_COUNT = 4,
    RP_TEXT_SIZE = 32 /* bytes of UTF-8 in one event, with the final NUL */
};

/* Keys are USB HID usages, as SDL's scancodes are: a place on the keyboard, whatever the layout.
 * Letters, the digits 1 to 9 and function keys count up from the ones named here. */
enum {
    RP_KEY_A = 4,
    RP_KEY_1 = 30,
    RP_KEY_0 = 39,
    RP_KEY_RETURN = 40,
    RP_KEY_ESCAPE = 41,
    RP_KEY_BACKSPACE = 42,
    RP_KEY_TAB = 43,
    RP_KEY_SPACE = 44,
    RP_KEY_F1 = 58,
    RP_KEY_PAUSE = 72,
    RP_KEY_RIGHT = 79,
    RP_KEY_LEFT = 80,
    RP_KEY_DOWN = 81,
    RP_KEY_UP = 82,
    RP_KEY_LEFT_CTRL = 224,
    RP_KEY_LEFT_SHIFT = 225,
    RP_KEY_LEFT_ALT = 226,
    RP_KEY_LEFT_GUI = 227,
    RP_KEY_RIGHT_CTRL = 228,
    RP_KEY_RIGHT_SHIFT = 229,
    RP_KEY_RIGHT_ALT = 230,
    RP_KEY_RIGHT_GUI = 231
};

#define RP_KEY_LETTER(capital) (RP_KEY_A + (capital) - 'A')
#define RP_KEY_F(number) (RP_KEY_F1 + (number)-1)

/* Modifier bits, equal to SDL's. */
enum {
    RP_MOD_LEFT_SHIFT = 0x0001,
    RP_MOD_RIGHT_SHIFT = 0x0002,
    RP_MOD_LEFT_CTRL = 0x0040,
    RP_MOD_RIGHT_CTRL = 0x0080,
    RP_MOD_LEFT_ALT = 0x0100,
    RP_MOD_RIGHT_ALT = 0x0200,
    RP_MOD_LEFT_GUI = 0x0400,
    RP_MOD_RIGHT_GUI = 0x0800,
    RP_MOD_NUM_LOCK = 0x1000,
    RP_MOD_CAPS_LOCK = 0x2000,
    RP_MOD_ALT_GR = 0x4000,
    RP_MOD_SCROLL_LOCK = 0x8000,
    RP_MOD_SHIFT = RP_MOD_LEFT_SHIFT | RP_MOD_RIGHT_SHIFT,
    RP_MOD_CTRL = RP_MOD_LEFT_CTRL | RP_MOD_RIGHT_CTRL,
    RP_MOD_ALT = RP_MOD_LEFT_ALT | RP_MOD_RIGHT_ALT,
    RP_MOD_LOCKS = RP_MOD_NUM_LOCK | RP_MOD_CAPS_LOCK | RP_MOD_ALT_GR | RP_MOD_SCROLL_LOCK
};

/* Mouse buttons, pad buttons and pad axes are numbered as in SDL. */
enum { RP_MOUSE_LEFT = 1, RP_MOUSE_MIDDLE, RP_MOUSE_RIGHT, RP_MOUSE_X1, RP_MOUSE_X2 };

enum {
    RP_PAD_A,
    RP_PAD_B,
    RP_PAD_X,
    RP_PAD_Y,
    RP_PAD_BACK,
    RP_PAD_GUIDE,
    RP_PAD_START,
    RP_PAD_LEFT_STICK,
    RP_PAD_RIGHT_STICK,
    RP_PAD_LEFT_SHOULDER,
    RP_PAD_RIGHT_SHOULDER,
    RP_PAD_UP,
    RP_PAD_DOWN,
    RP_PAD_LEFT,
    RP_PAD_RIGHT,
    RP_BUTTON_COUNT = 32 /* on a pad, and on a mouse */
};

enum {
    RP_AXIS_LEFT_X,
    RP_AXIS_LEFT_Y,
    RP_AXIS_RIGHT_X,
    RP_AXIS_RIGHT_Y,
    RP_AXIS_LEFT_TRIGGER,
    RP_AXIS_RIGHT_TRIGGER,
    RP_AXIS_COUNT
};

/* A joystick that is no pad has controls without names. There may be RP_PAD_COUNT of them too. */
enum { RP_JOYSTICK_AXIS_COUNT = 16, RP_JOYSTICK_BUTTON_COUNT = 128, RP_JOYSTICK_HAT_COUNT = 4 };

/* The directions of a hat are bits, equal to SDL's. */
enum { RP_HAT_UP = 1, RP_HAT_RIGHT = 2, RP_HAT_DOWN = 4, RP_HAT_LEFT = 8 };

enum {
    RP_FINGER_COUNT = 10,
    RP_TOUCH_RANGE = 10000 /* the whole width or height of the picture, and full pressure */
};

/* A whole pixel, or step of the wheel. A position's fraction is never negative, and a motion's has
 * the sign of the motion. */
enum { RP_FRACTION_RANGE = 10000 };

/* Each type lists the members of rp_event that it uses; the others are ignored. */
typedef enum rp_event_type {
    RP_EVENT_KEY_DOWN = 1, /* code; value: the key's symbol where the layout is not US, or 0 */
    RP_EVENT_KEY_UP,       /* code, value */
    RP_EVENT_KEY_REPEAT,   /* code, value */
    RP_EVENT_LOCKS,        /* value: the RP_MOD_LOCKS bits that are now on */
    RP_EVENT_TEXT,         /* text */
    RP_EVENT_MOUSE_MOVE,   /* x, y in game pixels; dx, dy: the relative motion */
    RP_EVENT_MOUSE_DOWN,   /* code; value: quick clicks before this one (1 in a double click) */
    RP_EVENT_MOUSE_UP,     /* code, value */
    RP_EVENT_WHEEL,        /* dx to the right, dy away from the player */
    RP_EVENT_PAD_DOWN,     /* pad, code */
    RP_EVENT_PAD_UP,       /* pad, code */
    RP_EVENT_PAD_AXIS,     /* pad, code; value: -32768 to 32767 */
    RP_EVENT_PAD_PLUG,     /* pad; value: 1 plugged in, 0 pulled out */
    RP_EVENT_FOCUS, /* value: 1 gained, 0 lost. Whatever is held is released before a loss. */
    RP_EVENT_QUIT,
    RP_EVENT_CUSTOM, /* code (to 65535), value, x, y: any other input, with the program's meaning */

    /* The rest change nothing in the snapshot, and are recorded only for SDL programs. */
    RP_EVENT_JOYSTICK_PLUG,   /* pad; x, code, y: how many axes, buttons and hats it has */
    RP_EVENT_JOYSTICK_UNPLUG, /* pad */
    RP_EVENT_JOYSTICK_DOWN,   /* pad, code */
    RP_EVENT_JOYSTICK_UP,     /* pad, code */
    RP_EVENT_JOYSTICK_AXIS,   /* pad, code; value: -32768 to 32767 */
    RP_EVENT_JOYSTICK_HAT,    /* pad, code; value: RP_HAT_ bits */
    RP_EVENT_TOUCH_DOWN,      /* code: the finger; x, y, value (the pressure): to RP_TOUCH_RANGE */
    RP_EVENT_TOUCH_MOVE,      /* code, x, y, value */
    RP_EVENT_TOUCH_UP,        /* code, x, y, value */
    RP_EVENT_DROP_PART, /* text: goes before that of the next drop, which is too long for one */
    RP_EVENT_DROP_FILE, /* text: the path of a file that was dropped on the window */
    RP_EVENT_DROP_TEXT, /* text */
    RP_EVENT_ANSWER,    /* value: the button that has closed a message box, or -1 for none */
    RP_EVENT_FRACTION   /* x, y, dx, dy: what SDL3 adds to those of the next move or wheel */
} rp_event_type;

/* One change of the controls. rp_poll() fills in `modifiers` for every type, and the pointer's
 * x and y for buttons and the wheel. */
typedef struct rp_event {
    rp_event_type type;
    int32_t code;
    int32_t pad;
    int32_t value;
    int32_t x, y;
    int32_t dx, dy;
    uint32_t modifiers;
    char text[RP_TEXT_SIZE];
} rp_event;

typedef struct rp_pad {
    bool plugged;
    uint32_t buttons; /* bit N is button N */
    int16_t axes[RP_AXIS_COUNT];
} rp_pad;

/* The controls after the events polled so far. */
typedef struct rp_input {
    uint8_t keys[RP_KEY_COUNT]; /* 1 while held */
    uint32_t modifiers;
    int32_t mouse_x, mouse_y;
    uint32_t mouse_buttons; /* bit N is button N */
    rp_pad pads[RP_PAD_COUNT];
    bool focused;
    bool quit; /* a quit event has arrived */

    /* Sums over the current iteration. */
    int32_t motion_x, motion_y;
    int32_t wheel_x, wheel_y;
    char text[2 * RP_TEXT_SIZE]; /* as many whole text events as fit */
} rp_input;

/* SDL's name of a key ("Left Shift"), or "" where it has none. */
const char *rp_key_name(int32_t key);

/* The key of that name, in any letter case, or -1. */
int32_t rp_key_from_name(const char *name);

#ifdef __cplusplus
}
#endif

#endif
