/* Input that is about windows. It travels in a recording as RP_EVENT_CUSTOM, with these codes. */
#ifndef BACKENDS_LAYER_WINDOW_INPUT_H
#define BACKENDS_LAYER_WINDOW_INPUT_H

#include "backends/layer/layer.h"

enum {
    CUSTOM_WINDOW_EVENT = SDL_WINDOWEVENT, /* the value says which, and x and y are its data */
    CUSTOM_CHOOSE_WINDOW = 600, /* what follows is for another; the value counts from the oldest */
    CUSTOM_PIXELS,              /* x, y: those of the next resize, where its points do not tell */
    CUSTOM_POINTER,    /* x, y: how many points the mouse is from the corner of its game pixel */
    CUSTOM_TOUCH_MOUSE /* the value says whether the mouse events that follow come from a finger */
};

static inline bool window_event_is_resize(int32_t kind)
{
    return kind == SDL_WINDOWEVENT_RESIZED || kind == SDL_WINDOWEVENT_SIZE_CHANGED;
}

static inline int wrapping_sum(int first, int second)
{
    return (int)((unsigned)first + (unsigned)second);
}

/* Records any but a change of focus, which is an event of the system's own. */
void window_input_push(rp_system *system, const SDL_WindowEvent *event);

/* Acts on a custom event. Where the game is to get one of SDL's for it, it fills that in. */
void window_input_deliver(const rp_event *input, SDL_WindowEvent *event);

/* From game pixels to the points of a window, which may be NULL. */
SDL_Point window_input_position(const game_window *window, SDL_Point pixel);
SDL_Point window_input_motion(const game_window *window, SDL_Point pixels);

/* The game pixel at a point of the window. */
SDL_Point window_input_pixel(const game_window *window, SDL_Point point);

#endif
