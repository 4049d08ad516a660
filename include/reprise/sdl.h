/* The hooks for an SDL program. Build with `pkg-config --cflags --libs reprise-sdl` for SDL2, and
 * with `reprise-sdl3` for SDL3, which defines REPRISE_SDL3.
 *
 *     rp_sdl_open_or_exit("pong", &argc, argv);     // first of all, before SDL_Init()
 *     srand(rp_sdl_seed("ball"));                   // in place of time(NULL)
 *     ...
 *     while (rp_SDL_PollEvent(&event))              // in place of SDL_PollEvent(), and so on
 *     ...
 *     return rp_sdl_close();                        // or exit() anywhere
 *
 * Each rp_SDL_ call takes the arguments of SDL's own, and goes straight to it in a plain run.
 * In any other run the program's and its libraries' own calls of SDL are led here too.
 * <reprise/replace_sdl.h> renames the calls of a whole file. Since SDL's calls carry no handle, a
 * process has one run at a time. The threads that the program starts during it take turns; calls
 * from any others go to SDL, unrecorded.
 *
 * With REPRISE_DISABLE defined, these are SDL's own calls, and there is nothing to link. */
#ifndef REPRISE_SDL_H
#define REPRISE_SDL_H

#include <reprise/reprise.h>

#ifdef REPRISE_SDL3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#endif
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The run ---- */

/* As rp_open(), and it provides the setup's `gather` and `sound` itself. */
rp_system *rp_sdl_open(const rp_setup *setup, int *argc, char **argv, rp_error *error);

/* For the calls of <reprise/reprise.h>, such as rp_describe(). NULL where no run is open. */
rp_system *rp_sdl_system(void);

/* As rp_close() without a report: the verdict goes to the user. */
rp_status rp_sdl_close(void);

/* rp_seed(), rp_path() and time(), for code that has no handle or may run after the close. */
unsigned rp_sdl_seed(const char *name);
const char *rp_sdl_path(const char *path);
time_t rp_sdl_time(time_t *result);

/* rp_sdl_seed() for a game whose own seed is anything but time(NULL). That seed is kept in a plain
 * run, and in a recording that was made before the game had the hooks. */
unsigned rp_sdl_replace_seed(const char *name, unsigned own);

/* For a game that makes its picture in a surface of its own: that is checked, in place of the calls
 * that show it. `*surface` is looked at in each present, and may be NULL. */
void rp_sdl_check_surface(SDL_Surface *const *surface);

/* ---- The rp_SDL_ calls, which <reprise/sdl_functions.h> lists and explains ---- */

#define RP_SDL_FUNCTION(type, name, parameters, arguments, condition) type rp_##name parameters;
#define RP_SDL_VOID(name, parameters, arguments, condition) void rp_##name parameters;
#define RP_SDL_SPECIAL(type, name, parameters) type rp_##name parameters;
#include <reprise/sdl_functions.h>
#undef RP_SDL_SPECIAL
#undef RP_SDL_FUNCTION
#undef RP_SDL_VOID

#ifdef __cplusplus
}
#endif

#ifdef REPRISE_DISABLE
#include <reprise/disabled_sdl.h>
#endif

/* rp_sdl_open() with signal handlers. It prints an error and exits, as for a wrong flag. */
static inline rp_system *rp_sdl_open_or_exit(const char *name, int *argc, char **argv)
{
    rp_setup setup = rp_setup_named(name);
    rp_error error = {RP_OK, ""};
    rp_system *opened;
    setup.handle_signals = true;
    opened = rp_sdl_open(&setup, argc, argv, &error);
    if (!opened) {
        fprintf(stderr, "%s: %s\n", name, error.message);
        exit((int)error.status);
    }
    return opened;
}

#endif
