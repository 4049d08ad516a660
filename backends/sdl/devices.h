/* The keyboard, the mouse and the gamepads, as they come and go. */
#ifndef BACKENDS_SDL_DEVICES_H
#define BACKENDS_SDL_DEVICES_H

#include "backends/sdl/translate.h"

typedef void input_function(void *user, const rp_event *event);

/* Set `deliver` and `user`, and leave the rest zero. */
typedef struct input_devices {
    input_function *deliver;
    void *user;
    translator translator;
} input_devices;

/* Starts to look for gamepads; a machine that cannot has none. Closing lets go of them all. */
void devices_open(void);
void devices_close(void);

/* Delivers the input in one of SDL's events, and opens and closes gamepads as it says. */
void devices_handle(input_devices *devices, const viewport *view, const SDL_Event *event);

/* Delivers what SDL learns without an event: lock keys that were set in another window. Call it
 * once SDL's queue is empty. */
void devices_settle(input_devices *devices);

#endif
