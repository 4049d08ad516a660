/* The recording's pads and joysticks, as the devices that a game can open. Their state comes
 * from the recording alone, so a replay needs none plugged in. */
#ifndef BACKENDS_LAYER_PADS_H
#define BACKENDS_LAYER_PADS_H

#include "backends/layer/layer.h"

#define PAD_NAME "Game controller"
#define JOYSTICK_NAME "Joystick"

/* A controller has SDL's buttons up to the touchpad. As a joystick, it has four of them as a hat.
 */
enum { CONTROLLER_BUTTON_COUNT = SDL_CONTROLLER_BUTTON_TOUCHPAD + 1, HAT_DIRECTION_COUNT = 4 };

/* NULL for a handle of SDL's. */
game_pad *pad_of(const void *handle);

/* Each of these is NULL where no such device is attached. */
game_pad *pad_with_number(bool is_controller, int number);
game_pad *pad_with_player(int player);

/* NULL unless the game has it open. It may have been unplugged. */
game_pad *pad_with_id(SDL_JoystickID id);

/* For one that is attached. */
int pad_index(const game_pad *pad);
device_key pad_key(const game_pad *pad);

/* Gives the device the next index and a new id. There must be none of its kind and number. */
game_pad *pad_attach(bool is_controller, int number);
void pad_detach(game_pad *pad);

static inline bool pad_is_open(const game_pad *pad)
{
    return pad->joystick_opens > 0 || pad->controller_opens > 0;
}

static inline const char *pad_name(const game_pad *pad)
{
    return pad->is_controller ? PAD_NAME : JOYSTICK_NAME;
}

SDL_JoystickGUID pad_guid(bool is_controller);

/* The control of its joystick that a controller's button is, if it has that button. */
typedef struct pad_bind {
    int button; /* or -1 */
    Uint8 hat_mask;
} pad_bind;
pad_bind pad_button_bind(int button);
bool pad_button_is_down(const pad_controls *controls, int button);

#endif
