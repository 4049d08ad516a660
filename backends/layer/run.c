/* Opens and closes the run, and chooses SDL's drivers for it. */
#include "backends/layer/run.h"

#include "backends/layer/audio.h"
#include "backends/layer/cursors.h"
#include "backends/layer/drawing_plan.h"
#include "backends/layer/gather.h"
#include "backends/layer/imports.h"
#include "backends/layer/layer.h"
#include "backends/layer/opengl.h"
#include "backends/layer/own_run.h"
#include "backends/layer/queue.h"
#include "backends/layer/replacements.h"
#include "backends/layer/sound.h"
#include "backends/layer/subsystems.h"
#include "backends/layer/texture.h"
#include "backends/opengl/checkpoints.h"
#include "backends/sdl/display.h"

void rp_sdl_watch_callbacks(callback_watcher *watcher)
{
    layer.watch_callback = watcher;
}

void rp_sdl_use_threads(const thread_calls *calls)
{
    layer.threads = calls;
}

/* A machine without a display or a loudspeaker must not make the game take another path. */
static void choose_sound_driver(bool headless)
{
    if (!headless && SDL_InitSubSystem(SDL_INIT_AUDIO) == STATUS_OK)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    else
        SDL_setenv(AUDIO_DRIVER_VARIABLE, "dummy", true);
}

static void choose_video_driver(const rp_system *system, bool headless)
{
    const bool has_started = !headless && SDL_InitSubSystem(SDL_INIT_VIDEO) == STATUS_OK;
    if (!headless && (!has_started || display_is_missing()))
        rp_warn(system, "going on without a window, and so without input: %s",
                has_started ? NO_DISPLAY : SDL_GetError());
    if (has_started)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    else
        SDL_setenv(VIDEO_DRIVER_VARIABLE, "dummy", true);
}

static bool was_unmodified(void)
{
    return layer.run.system && rp_conditions(layer.run.system)->is_unmodified;
}

static void take_up_rules(rp_system *system, bool headless)
{
    const uint32_t rules = rp_conditions(system)->rules;
    if (was_unmodified())
        layer.own_surface = NULL;
    if (!layer.threads)
        layer.threads = &own_thread_calls;
    layer.threads->open(system, rp_thread_support(), rules & RULE_TURNS, SDL_TLSCleanup);
    rp_follow_checkpoints(system, layer.threads->checkpoints);
    rp_follow_checkpoints(system, &opengl_checkpoint_hooks);
    layer.run.takes_turns = rules & RULE_TURNS;
    layer.run.pins_answers = rules & RULE_PINNED_ANSWERS;
    own_run_open(system);
    if (!(rules & RULE_OWN_RENDERER))
        return;
    imports_open(system, sdl_replacements);
    if (headless)
        opengl_plan(system);
    drawing_plan_make(system);
}

static rp_system *refuse(const char *objection, rp_error *error)
{
    rp_fail(layer.run.system, RP_BAD_FILE, "%s", objection);
    error->status = rp_sdl_close();
    SDL_strlcpy(error->message, objection, sizeof error->message);
    return NULL;
}

rp_system *rp_sdl_open(const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    current_run *run = &layer.run;
    if (run->system) {
        *error = (rp_error){RP_BAD_USAGE, "rp_sdl_open() was called twice"};
        return NULL;
    }
    /* A program that was compiled against an older header has a shorter struct. */
    SDL_zerop(run);
    SDL_zero(layer.older);
    SDL_memcpy(&run->setup, setup, SDL_min(setup->size, sizeof *setup));
    run->setup.size = sizeof *setup;
    run->setup.gather = gather_input;
    run->setup.sound = sound_play;
    run->system = rp_open(&run->setup, argc, argv, error);

    const uint32_t mode = run->system ? rp_mode(run->system) : RP_MODE_PLAIN;
    if (mode & RP_MODE_PLAIN)
        return run->system;
    const char *objection = own_run_objection(rp_conditions(run->system)->rules);
    if (objection)
        return refuse(objection, error);
    subsystems_count_started();
    choose_video_driver(run->system, mode & RP_MODE_HEADLESS);
    choose_sound_driver(mode & RP_MODE_HEADLESS);
    run->has_replayed = mode & RP_MODE_REPLAYING;
    run->thread = pthread_self();
    run->is_active = true;
    take_up_rules(run->system, mode & RP_MODE_HEADLESS);
    return run->system;
}

rp_system *rp_sdl_system(void)
{
    return layer.run.system;
}

rp_status rp_sdl_close(void)
{
    if (!layer.run.system)
        return RP_OK;

    /* What the other threads do from here on comes too late to matter. */
    SDL_AtomicSet(&layer.run.warned_of_threads, true);
    if (layer.run.is_active)
        layer.threads->close();
    layer.run.takes_turns = false;
    layer.run.thread = pthread_self();
    imports_close();
    const rp_status status = rp_close(layer.run.system, NULL);
    layer.run.system = NULL;
    layer.run.is_active = false;
    audio_stop();
    while (layer.sound.mixer.first)
        sound_remove(layer.sound.mixer.first);
    queue_clear();
    renderer_forget_all();
    cursors_forget_all();
    SDL_FreeSurface(layer.run.drawing.all_windows);
    SDL_zero(layer.filters);
    SDL_zero(layer.timers); /* the system owned them */
    SDL_zero(layer.devices);
    SDL_free(layer.input.drop.text);
    SDL_zero(layer.input);
    SDL_zero(layer.windows.pointer);
    layer.windows.has_whole_pointer = false;
    own_run_close();
    return status;
}

void rp_sdl_check_surface(SDL_Surface *const *surface)
{
    if (!was_unmodified())
        layer.own_surface = surface;
}

unsigned rp_sdl_seed(const char *name)
{
    return layer.run.system ? (unsigned)rp_seed(layer.run.system, name) : (unsigned)time(NULL);
}

unsigned rp_sdl_replace_seed(const char *name, unsigned own)
{
    const bool is_plain = !layer.run.system || (rp_mode(layer.run.system) & RP_MODE_PLAIN);
    return is_plain || was_unmodified() ? own : rp_sdl_seed(name);
}

const char *rp_sdl_path(const char *path)
{
    if (layer.run.system)
        return rp_path(layer.run.system, path);
    return layer.run.has_replayed ? RP_NO_PATH : path;
}
