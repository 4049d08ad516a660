/* Says what an SDL3 game cannot have, and frees what only it needs. */
#include "backends/layer/own_run.h"

#include "backends/sdl3/clipboard.h"
#include "backends/sdl3/window_events.h"

/* A newer SDL3 has ways to draw that the layer would not see. */
static void check_version(const rp_system *system)
{
    const int minor = SDL_VERSIONNUM_MINOR(SDL_GetVersion());
    if (minor > SDL_MINOR_VERSION)
        rp_warn(system,
                "the game runs with SDL 3.%d, and Reprise was built with 3.%d: what the game does "
                "with newer functions is neither recorded nor checked",
                minor, SDL_MINOR_VERSION);
}

const char *own_run_objection(uint32_t rules)
{
    return rules_are_outdated(rules)
               ? "an SDL3 game cannot replay under the rules of release 1; first run `reprise "
                 "update --upgrade` with the game's SDL2 build"
               : NULL;
}

void own_run_open(rp_system *system)
{
    check_version(system);

    /* A run without a display reads no pad, and libusb's threads would keep it from being copied.
     */
    if (layer_mode_has(RP_MODE_HEADLESS))
        SDL_setenv_unsafe(SDL_HINT_HIDAPI_LIBUSB, "0", true);
}

/* The game may go on using its files, and the array of keys. */
void own_run_close(void)
{
    event_texts_free();
    clipboard_forget();
    layer.own = (own_state){.async_handles = layer.own.async_handles};
}
