/* Asks SDL, and the SDL3 below it if there is one. */
#include "backends/layer/version.h"

#include "backends/machine/libc.h"
#include "backends/layer/layer.h"

#include <sys/utsname.h>

#define SDL3_LIBRARY "libSDL3.so.0"

/* An SDL2 that is a layer over SDL3 leaves the drawing to that. Each kind of processor has blitters
 * of its own. */
static void name_sdl(char out[LIBRARIES_TEXT_SIZE])
{
    SDL_version version;
    struct utsname machine;
    SDL_GetVersion(&version);
    uname(&machine);
    int (*get_version)(void) = (int (*)(void))find_in_loaded(SDL3_LIBRARY, "SDL_GetVersion");
    char below[sizeof " over SDL 2147.483.647"] = "";
    if (get_version) {
        const unsigned number = (unsigned)get_version();
        snprintf(below, sizeof below, " over SDL %u.%u.%u", number / 1000000, number / 1000 % 1000,
                 number % 1000);
    }
    snprintf(out, LIBRARIES_TEXT_SIZE, "SDL %d.%d.%d%s for %.20s", version.major, version.minor,
             version.patch, below, machine.machine);
}

const char *version_of_sdl(void)
{
    if (!*layer.run.version)
        name_sdl(layer.run.version);
    return layer.run.version;
}
