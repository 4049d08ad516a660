/* Pins the keys whose symbols are not those of the US layout. */
#include "backends/layer/keyboard_layout.h"

#include "backends/layer/answer.h"
#include "backends/layer/layer.h"

#define LAYOUT_ANSWER "keyboard layout"

enum { PAIR_TEXT_SIZE = 16 };

/* As in SDL's own layout, a key without a name has no symbol. */
static SDL_Keycode usual_symbol(SDL_Scancode place)
{
    return *rp_key_name((int32_t)place) ? devices_us_symbol(place) : SDLK_UNKNOWN;
}

static void keep_real_layout(void)
{
    char text[SDL_NUM_SCANCODES * PAIR_TEXT_SIZE];
    size_t length = 0;
    for (SDL_Scancode place = SDL_SCANCODE_A; place < SDL_NUM_SCANCODES; place++) {
        const SDL_Keycode symbol = SDL_GetKeyFromScancode(place);
        if (symbol != usual_symbol(place))
            length += (size_t)snprintf(text + length, sizeof text - length, " %u %u", place,
                                       (unsigned)symbol);
    }
    if (length > 0)
        answer_keep(LAYOUT_ANSWER, text + 1);
}

static void recall_layout(keyboard_layout *layout)
{
    uint32_t pairs[2 * SDL_NUM_SCANCODES];
    const size_t count =
        answer_numbers(answer_recall(LAYOUT_ANSWER), pairs, SDL_arraysize(pairs), INT32_MAX);
    for (size_t i = 0; i + 1 < count; i += 2) {
        if (pairs[i] < SDL_NUM_SCANCODES)
            layout->symbols[pairs[i]] = (SDL_Keycode)pairs[i + 1];
    }
}

/* Only the game's thread may pin it, and SDL knows it only once its video has started. */
static const SDL_Keycode *symbols(void)
{
    keyboard_layout *layout = &layer.input.layout;
    for (SDL_Scancode place = 0; !layout->is_known && place < SDL_NUM_SCANCODES; place++)
        layout->symbols[place] = usual_symbol(place);
    layout->is_known = true;
    if (!layout->is_pinned && layer_system_quietly() && SDL_GetCurrentVideoDriver()) {
        if (layer_has_player())
            keep_real_layout();
        recall_layout(layout);
        layout->is_pinned = true;
    }
    return layout->symbols;
}

void keyboard_layout_check(void)
{
    const keyboard_layout *layout = &layer.input.layout;
    for (SDL_Scancode place = SDL_SCANCODE_A; layout->is_pinned && place <= SDL_SCANCODE_SLASH;
         place++) {
        if (SDL_GetKeyFromScancode(place) != layout->symbols[place])
            layer_warn_unpinned("the keyboard layout has changed; key events follow it, but "
                                "SDL_GetKeyFromScancode() keeps the first");
    }
}

SDL_Keycode our_SDL_GetKeyFromScancode(SDL_Scancode place)
{
    return (unsigned)place < SDL_NUM_SCANCODES ? symbols()[place] : SDL_GetKeyFromScancode(place);
}

SDL_Scancode our_SDL_GetScancodeFromKey(SDL_Keycode symbol)
{
    const SDL_Keycode *layout = symbols();
    for (SDL_Scancode place = SDL_SCANCODE_UNKNOWN; place < SDL_NUM_SCANCODES; place++) {
        if (layout[place] == symbol)
            return place;
    }
    return SDL_SCANCODE_UNKNOWN;
}
