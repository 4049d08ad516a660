/* The controls as they stand for one frame of a core. */
#ifndef ENGINES_LIBRETRO_INPUT_H
#define ENGINES_LIBRETRO_INPUT_H

#include <reprise/system.h>

#include <libretro-common/libretro.h>

enum { RETROPAD_BUTTONS = 16 };

/* Whatever was down at any moment of an iteration, so that the shortest tap lasts for a frame. */
typedef struct core_buttons {
    bool keys[RETROK_LAST];
    uint32_t pads[RP_PAD_COUNT]; /* bit N is RETRO_DEVICE_ID_JOYPAD N */
    uint32_t mouse;              /* as in rp_input */
} core_buttons;

typedef struct core_input {
    const rp_input *controls;
    retro_keyboard_event_t keyboard; /* the core's, or NULL */
    rp_event waiting_key;            /* a press whose text may follow; of type 0 where none waits */
    core_buttons down;
    int32_t width, height; /* of the picture that the mouse is over */
    bool has_gun;
} core_input;

static inline bool has_bit(uint32_t bits, unsigned bit)
{
    return (bits >> bit & 1) != 0;
}

/* These two may call the core's keyboard function. */
void core_input_handle(core_input *input, const rp_event *event);
void core_input_begin_frame(core_input *input, int32_t width, int32_t height);

void core_input_end_frame(core_input *input);

#endif
