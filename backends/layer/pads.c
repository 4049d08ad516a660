/* Keeps the list of devices, and binds a controller to its joystick. */
#include "backends/layer/pads.h"

#include <assert.h>

enum { USB_BUS = 3, GUID_NAME_OFFSET = 4 };

game_pad *pad_of(const void *handle)
{
    for (size_t i = 0; i < MAX_PAD_HANDLES; i++) {
        if (handle == &layer.input.pads.handles[i])
            return &layer.input.pads.handles[i];
    }
    return NULL;
}

game_pad *pad_with_number(bool is_controller, int number)
{
    const pad_list *list = &layer.input.pads;
    for (int i = 0; i < list->count; i++) {
        if (list->attached[i]->is_controller == is_controller &&
            list->attached[i]->number == number)
            return list->attached[i];
    }
    return NULL;
}

game_pad *pad_with_id(SDL_JoystickID id)
{
    for (size_t i = 0; i < MAX_PAD_HANDLES; i++) {
        game_pad *pad = &layer.input.pads.handles[i];
        if (pad->id == id && pad_is_open(pad))
            return pad;
    }
    return NULL;
}

game_pad *pad_with_player(int player)
{
    const pad_list *list = &layer.input.pads;
    for (int i = 0; player >= 0 && i < list->count; i++) {
        if (list->attached[i]->player == player)
            return list->attached[i];
    }
    return NULL;
}

int pad_index(const game_pad *pad)
{
    assert(pad->is_attached);
    int index = 0;
    while (layer.input.pads.attached[index] != pad)
        index++;
    return index;
}

device_key pad_key(const game_pad *pad)
{
    return IS_SDL3 ? (device_key)pad->id : (device_key)pad_index(pad);
}

/* A game that never closes what was unplugged loses the oldest of those handles in the end. */
static game_pad *free_handle(void)
{
    game_pad *oldest = NULL;
    for (size_t i = 0; i < MAX_PAD_HANDLES; i++) {
        game_pad *pad = &layer.input.pads.handles[i];
        if (!pad->is_attached && !pad_is_open(pad))
            return pad;
        if (!pad->is_attached && (!oldest || pad->id < oldest->id))
            oldest = pad;
    }
    assert(oldest);
    return oldest;
}

game_pad *pad_attach(bool is_controller, int number)
{
    pad_list *list = &layer.input.pads;
    assert(list->count < MAX_ATTACHED_PADS);
    int player = is_controller ? 0 : -1;
    while (pad_with_player(player))
        player++;

    game_pad *pad = free_handle();
    *pad = (game_pad){.is_attached = true,
                      .is_controller = is_controller,
                      .number = number,
                      .id = FIRST_PAD_ID + list->next_id++,
                      .player = player};
    list->attached[list->count++] = pad;
    return pad;
}

void pad_detach(game_pad *pad)
{
    pad_list *list = &layer.input.pads;
    for (int i = pad_index(pad) + 1; i < list->count; i++)
        list->attached[i - 1] = list->attached[i];
    list->count--;
    pad->is_attached = false;
    pad->player = -1;
}

/* SDL's form for a device without a vendor: its bus, and the start of its name. */
SDL_JoystickGUID pad_guid(bool is_controller)
{
    SDL_JoystickGUID guid = {{USB_BUS}};
    SDL_strlcpy((char *)guid.data + GUID_NAME_OFFSET, is_controller ? PAD_NAME : JOYSTICK_NAME,
                sizeof guid.data - GUID_NAME_OFFSET);
    return guid;
}

pad_bind pad_button_bind(int button)
{
    static const Uint8 directions[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    if (button >= RP_PAD_UP && button <= RP_PAD_RIGHT)
        return (pad_bind){-1, directions[button - RP_PAD_UP]};
    if (button < 0 || button >= CONTROLLER_BUTTON_COUNT)
        return (pad_bind){-1, 0};
    return (pad_bind){button < RP_PAD_UP ? button : button - HAT_DIRECTION_COUNT, 0};
}

bool pad_button_is_down(const pad_controls *controls, int button)
{
    const pad_bind bind = pad_button_bind(button);
    return bind.button >= 0 ? controls->buttons[bind.button] : controls->hats[0] & bind.hat_mask;
}
