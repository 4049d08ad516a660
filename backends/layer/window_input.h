/* Input that is about windows. It travels in a recording as RP_EVENT_CUSTOM, with these codes. */
#ifndef BACKENDS_LAYER_WINDOW_INPUT_H
#define BACKENDS_LAYER_WINDOW_INPUT_H

#include "backends/layer/layer.h"

enum {
    CUSTOM_WINDOW_EVENT = 512,  /* the value says which, and x and y are its data */
    CUSTOM_CHOOSE_WINDOW = 600, /* what follows is for another; the value counts from the oldest */
    CUSTOM_PIXELS,              /* x, y: those of the next resize, where its points do not tell */
    CUSTOM_POINTER,     /* x, y: how many points the mouse is from the corner of its game pixel */
    CUSTOM_TOUCH_MOUSE, /* the value says whether the mouse events that follow come from a finger */
    CUSTOM_SDL3_EVENT   /* as the first, for one that SDL2 lacks; the value is its type in SDL3 */
};

/* The values of CUSTOM_WINDOW_EVENT, which are SDL2's. */
enum {
    WINDOW_SHOWN = 1,
    WINDOW_HIDDEN,
    WINDOW_EXPOSED,
    WINDOW_MOVED,
    WINDOW_RESIZED,
    WINDOW_SIZE_CHANGED,
    WINDOW_MINIMIZED,
    WINDOW_MAXIMIZED,
    WINDOW_RESTORED,
    WINDOW_ENTER,
    WINDOW_LEAVE,
    WINDOW_FOCUS_GAINED,
    WINDOW_FOCUS_LOST,
    WINDOW_CLOSE
};

static inline bool window_event_is_resize(int32_t kind)
{
    return kind == WINDOW_RESIZED || kind == WINDOW_SIZE_CHANGED;
}

static inline int wrapping_sum(int first, int second)
{
    return (int)((unsigned)first + (unsigned)second);
}

/* Records any but a change of focus, which is an event of the system's own. */
void window_input_push(rp_system *system, int32_t kind, int32_t x, int32_t y);

/* Acts on a custom event. */
void window_input_apply(const rp_event *input);

/* From game pixels to the points of a window, which may be NULL, as an SDL2 game gets them. */
SDL_Point window_input_position(const game_window *window, SDL_Point pixel);
SDL_Point window_input_motion(const game_window *window, SDL_Point pixels);

#endif
