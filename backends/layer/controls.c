/* Answers from the system's snapshot, so that events and polled state agree. */
#include "backends/layer/controls.h"

#include "backends/layer/window.h"
#include "backends/layer/window_input.h"

_Static_assert((int)RP_KEY_COUNT == (int)SDL_NUM_SCANCODES, "the snapshot serves as SDL's array");

const Uint8 *our_SDL_GetKeyboardState(int *count)
{
    if (count)
        *count = RP_KEY_COUNT;
    return rp_controls(layer.run.system)->keys;
}

SDL_Keymod our_SDL_GetModState(void)
{
    const input_state *input = &layer.input;
    const uint32_t of_keys = rp_controls(layer.run.system)->modifiers;
    return (SDL_Keymod)((of_keys & ~input->modifier_mask) |
                        (input->set_modifiers & input->modifier_mask));
}

void our_SDL_SetModState(SDL_Keymod modifiers)
{
    layer.input.set_modifiers = modifiers;
    layer.input.modifier_mask = UINT32_MAX;
}

void controls_follow_modifiers(uint32_t modifiers)
{
    layer.input.modifier_mask &= ~(modifiers ^ layer.input.last_modifiers);
    layer.input.last_modifiers = modifiers;
}

static Uint32 report_mouse(const rp_system *system, SDL_Point point, int *x, int *y)
{
    if (x)
        *x = point.x;
    if (y)
        *y = point.y;
    return controls_button_mask(rp_controls(system));
}

/* Unlike events, these two speak of the window, whatever the renderer's logical size. */
Uint32 our_SDL_GetMouseState(int *x, int *y)
{
    layer.windows.polls_pointer = true;
    return report_mouse(layer.run.system, layer.windows.pointer, x, y);
}

Uint32 our_SDL_GetRelativeMouseState(int *x, int *y)
{
    const SDL_Point moved = window_input_motion(
        window_for_input(), (SDL_Point){(int)layer.motion_x, (int)layer.motion_y});
    layer.motion_x = layer.motion_y = 0;
    return report_mouse(layer.run.system, moved, x, y);
}
