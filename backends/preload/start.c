/* SDL's calls for starting and shutting down. */
#include "backends/preload/dispatch.h"

#include <SDL.h>

// clang-format off
WRAP(int, SDL_Init, (Uint32 flags), (flags))
WRAP(int, SDL_InitSubSystem, (Uint32 flags), (flags))
WRAP_VOID(SDL_QuitSubSystem, (Uint32 flags), (flags))
WRAP_VOID(SDL_Quit, (void), ())
// clang-format on
