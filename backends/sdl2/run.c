/* Opens and closes the run, and chooses SDL's drivers for it. */
#include "backends/sdl2/run.h"

#include "backends/sdl2/audio.h"
#include "backends/sdl2/filters.h"
#include "backends/sdl2/gather.h"
#include "backends/sdl2/opengl.h"
#include "backends/sdl2/queue.h"
#include "backends/sdl2/timers.h"
#include "backends/sdl2/window.h"

static struct {
    rp_setup setup;
    rp_system *system;
    bool hooked;
    bool has_replayed;
    SDL_threadID thread;
    SDL_atomic_t told_of_threads;
} run;

static callback_watcher *watch_callback;

void rp_sdl_watch_callbacks(callback_watcher *watcher)
{
    watch_callback = watcher;
}

void run_enter_game(void)
{
    if (watch_callback)
        watch_callback(true);
}

void run_leave_game(void)
{
    if (watch_callback)
        watch_callback(false);
}

void run_warn_once(SDL_atomic_t *told, const char *message)
{
    if (!SDL_AtomicCAS(told, false, true))
        return;
    if (run.setup.warn)
        run.setup.warn(run.setup.user, message);
    else
        fprintf(stderr, "reprise: %s\n", message);
}

bool run_is_hooked(void)
{
    return run.hooked;
}

bool run_is_on_this_thread(void)
{
    return run.hooked && SDL_ThreadID() == run.thread;
}

rp_system *hooked_system(void)
{
    if (!run.hooked)
        return NULL;
    if (run_is_on_this_thread())
        return run.system;
    run_warn_once(&run.told_of_threads,
                  "another thread uses input, time or sound; what it does is not recorded");
    return NULL;
}

/* A machine without a display or a loudspeaker must not make the game take another path. */
static void choose_driver(const char *variable, Uint32 subsystem, bool headless)
{
    if (!headless && SDL_InitSubSystem(subsystem) == 0)
        SDL_QuitSubSystem(subsystem);
    else
        SDL_setenv(variable, "dummy", true);
}

rp_system *rp_sdl_open(const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    if (run.system) {
        *error = (rp_error){RP_BAD_USAGE, "rp_sdl_open() was called twice"};
        return NULL;
    }
    /* A program that was compiled against an older header has a shorter struct. */
    SDL_zero(run);
    SDL_memcpy(&run.setup, setup, SDL_min(setup->size, sizeof *setup));
    run.setup.size = sizeof *setup;
    run.setup.gather = live_gather;
    run.setup.sound = audio_play;
    run.system = rp_open(&run.setup, argc, argv, error);

    const uint32_t mode = run.system ? rp_mode(run.system) : RP_MODE_PLAIN;
    if (mode & RP_MODE_PLAIN)
        return run.system;
    choose_driver("SDL_VIDEODRIVER", SDL_INIT_VIDEO, mode & RP_MODE_HEADLESS);
    opengl_choose_driver(run.system);
    choose_driver("SDL_AUDIODRIVER", SDL_INIT_AUDIO, mode & RP_MODE_HEADLESS);
    run.has_replayed = mode & RP_MODE_REPLAYING;
    run.thread = SDL_ThreadID();
    run.hooked = true;
    return run.system;
}

rp_system *rp_sdl_system(void)
{
    return run.system;
}

rp_status rp_sdl_close(void)
{
    if (!run.system)
        return RP_OK;
    const rp_status status = rp_close(run.system, NULL);
    run.system = NULL;
    run.hooked = false;
    audio_stop();
    timers_forget();
    filters_forget();
    queue_clear();
    live_forget();
    return status;
}

unsigned rp_sdl_seed(const char *name)
{
    return run.system ? (unsigned)rp_seed(run.system, name) : (unsigned)time(NULL);
}

const char *rp_sdl_path(const char *path)
{
    if (run.system)
        return rp_path(run.system, path);
    return run.has_replayed ? RP_NO_PATH : path;
}

/* Every pad is recorded as a game controller. */
int rp_SDL_InitSubSystem(Uint32 flags)
{
    const bool wants_pads = run.hooked && (flags & SDL_INIT_JOYSTICK);
    return SDL_InitSubSystem(flags | (wants_pads ? SDL_INIT_GAMECONTROLLER : 0));
}

int rp_SDL_Init(Uint32 flags)
{
    return rp_SDL_InitSubSystem(flags);
}

void rp_SDL_QuitSubSystem(Uint32 flags)
{
    if (flags & SDL_INIT_AUDIO)
        audio_stop();
    if (flags & SDL_INIT_TIMER)
        timers_stop();
    if (flags & SDL_INIT_VIDEO)
        canvas_close_display(&window_state()->canvas);
    SDL_QuitSubSystem(flags);
    if (!SDL_WasInit(SDL_INIT_VIDEO))
        window_forget();
}

void rp_SDL_Quit(void)
{
    audio_stop();
    timers_stop();
    canvas_close_display(&window_state()->canvas);
    SDL_Quit();
    window_forget();
}
