/* Lists the functions of the table. */
#include "backends/layer/replacements.h"

#include <reprise/sdl.h>

const import_replacement sdl_replacements[] = {
#define RP_SDL_VOID(name, ...) {#name, (any_function *)rp_##name},
#define RP_SDL_FUNCTION(type, name, ...) RP_SDL_VOID(name, )
#define RP_SDL_SPECIAL(type, name, ...) RP_SDL_VOID(name, )
#include <reprise/sdl_functions.h>
    {0},
};
