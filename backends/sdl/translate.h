/* Turns SDL's events into ours. It calls nothing in SDL, so it works on events from any source. */
#ifndef BACKENDS_SDL_TRANSLATE_H
#define BACKENDS_SDL_TRANSLATE_H

#include "backends/sdl/viewport.h"

#include <reprise/input.h>

#include <SDL.h>

/* What an event means depends on those before it. All zero is the state at the start. */
typedef struct translator {
    int32_t locks;
    int32_t mouse_x, mouse_y;
    int64_t remainder_x, remainder_y;
    struct {
        bool plugged;
        SDL_JoystickID id;
    } pads[RP_PAD_COUNT];
} translator;

/* A key may bring a change of the locks with it, and a click a move to its place. */
typedef struct translation {
    size_t count;
    rp_event events[2];
} translation;

/* Gives nothing for an event that is no input or changes nothing, or whose pad is not plugged. */
translation translate_event(translator *self, const viewport *view, const SDL_Event *event);

/* Gives an event where the lock keys in SDL's modifier bits have changed. */
translation translate_locks(translator *self, uint32_t modifiers);

/* Gives a pad the lowest free number. Gives nothing where it has one, or where none is free. */
translation translate_new_pad(translator *self, SDL_JoystickID id);

/* The symbol of a key in the US layout, which is what a key event's value of 0 stands for. */
SDL_Keycode translate_us_symbol(SDL_Scancode key);

#endif
