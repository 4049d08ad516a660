/* The keyboard, the mouse and the gamepads: turns SDL's events of them into ours. */
#ifndef BACKENDS_SDL_DEVICES_H
#define BACKENDS_SDL_DEVICES_H

#include "backends/sdl/viewport.h"

#include <reprise/reprise.h>

#include <SDL.h>

typedef void input_function(void *user, const rp_event *event);

/* Set either `system`, or `deliver` and `user`. Leave the rest zero. */
typedef struct input_devices {
    rp_system *system;       /* gets the input through rp_push() */
    input_function *deliver; /* gets it instead, where it is not NULL */
    void *user;

    /* What an event means depends on those before it. */
    int32_t locks;
    int32_t mouse_x, mouse_y;
    int64_t remainder_x, remainder_y;
    struct {
        bool plugged;
        SDL_JoystickID id;
    } pads[RP_PAD_COUNT];
} input_devices;

/* Starts to look for gamepads; a machine that cannot has none. Closing lets go of them all. */
void devices_open(void);
void devices_close(void);

/* Delivers the input in one of SDL's events, and opens and closes gamepads as it says. A key may
 * bring a change of the locks with it, and a click a move to its place. An event that is no input
 * or changes nothing, or whose pad has no number, delivers nothing. The view is NULL where the
 * mouse is in game pixels already. */
void devices_handle(input_devices *self, const viewport *view, const SDL_Event *event);

/* Delivers what SDL learns without an event: lock keys that were set in another window. Call it
 * once SDL's queue is empty. */
void devices_read_locks(input_devices *self);

/* The symbol of a key in the US layout, which is what a key event's value of 0 stands for. */
SDL_Keycode devices_us_symbol(SDL_Scancode key);

#endif
