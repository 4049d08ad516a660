/* Has `reprise` start a private X server for a game that opens a display in a run without one. */
#include "backends/machine/libc.h"
#include "backends/machine/machine.h"
#include "backends/preload/handover.h"
#include "backends/preload/progress.h"

#include <stdlib.h>

#define X11_LIBRARY "libX11.so.6"

enum { DECIMAL = 10 };

static link_progress *shared; /* NULL where a display is there to be opened */

__attribute__((constructor)) static void look_for_display(void)
{
    const char *granted = getenv(GRANTED_OPTION);
    if (getenv(HEADLESS_OPTION) && granted && !(strtoul(granted, NULL, DECIMAL) & NEED_X_SERVER))
        shared = progress_map();
}

/* A library that was loaded at run time may have libX11 to itself. */
REPLACE(void *, XOpenDisplay, (const char *name))
{
    if (shared) {
        shared->needs |= NEED_X_SERVER;
        _exit(EXIT_FAILURE);
    }
    if (!REAL(XOpenDisplay))
        real_XOpenDisplay = find_function(dlopen(X11_LIBRARY, RTLD_LAZY), "XOpenDisplay");
    library_depth++; /* a display on another machine is not the game's use of the network */
    void *display = REAL(XOpenDisplay) ? REAL(XOpenDisplay)(name) : NULL;
    library_depth--;
    return display;
}
