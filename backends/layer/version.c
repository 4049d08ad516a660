/* Asks SDL, and the SDL3 below it if there is one. */
#include "backends/layer/version.h"

#include "backends/layer/layer.h"
#include "backends/machine/libc.h"

#include <sys/utsname.h>

enum { MINOR_UNIT = 1000, MAJOR_UNIT = MINOR_UNIT * MINOR_UNIT };

static void name_sdl3(char *out, size_t capacity, const char *before, unsigned number)
{
    snprintf(out, capacity, "%sSDL %u.%u.%u", before, number / MAJOR_UNIT,
             number / MINOR_UNIT % MINOR_UNIT, number % MINOR_UNIT);
}

#ifdef REPRISE_SDL3
static void name_library(char out[LIBRARIES_TEXT_SIZE])
{
    name_sdl3(out, LIBRARIES_TEXT_SIZE, "", (unsigned)SDL_GetVersion());
}
#else
/* An SDL2 that is a layer over SDL3 leaves the drawing to that. */
static void name_library(char out[LIBRARIES_TEXT_SIZE])
{
    SDL_version version;
    SDL_GetVersion(&version);
    const size_t length = (size_t)snprintf(out, LIBRARIES_TEXT_SIZE, "SDL %d.%d.%d", version.major,
                                           version.minor, version.patch);
    int (*get_version)(void) = (int (*)(void))find_in_loaded(SDL3_LIBRARY, "SDL_GetVersion");
    if (get_version)
        name_sdl3(out + length, LIBRARIES_TEXT_SIZE - length, " over ", (unsigned)get_version());
}
#endif

/* Each kind of processor has blitters of its own. */
static void name_sdl(char out[LIBRARIES_TEXT_SIZE])
{
    struct utsname machine;
    uname(&machine);
    name_library(out);
    const size_t length = strlen(out);
    snprintf(out + length, LIBRARIES_TEXT_SIZE - length, " for %.20s", machine.machine);
}

const char *version_of_sdl(void)
{
    if (!*layer.run.version)
        name_sdl(layer.run.version);
    return layer.run.version;
}
