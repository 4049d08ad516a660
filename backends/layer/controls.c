/* Answers from the system's snapshot, so that events and polled state agree. */
#include "backends/layer/controls.h"

#include "backends/layer/layer.h"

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
