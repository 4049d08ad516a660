/* The life of a core as an engine: one iteration is one retro_run(). */
#include "engines/libretro/libretro.h"

#include "engines/libretro/isolation.h"
#include "engines/libretro/memory.h"
#include "engines/libretro/power_on.h"
#include "engines/libretro/snapshot.h"
#include "engines/libretro/start.h"

#include <stdlib.h>

enum { SAVE_PERIOD_FRAMES = 300 };

static void destroy(void *user)
{
    core_host *host = user;
    const int diverted = isolation_divert_stdout();
    if (host->has_run)
        core_memory_write_saves(host);
    if (host->game_loaded)
        host->library.unload_game();
    if (host->initialized)
        host->library.deinit();
    core_library_close(&host->library);
    isolation_restore_stdout(diverted);

    core_snapshot_clear(host);
    core_options_clear(&host->options);
    core_output_clear(&host->output);
    free(host->unpacked.data);
    free(host);
    current_host = NULL;
}

static void *create(rp_system *system)
{
    core_host *host = current_host ? NULL : calloc(1, sizeof *host);
    if (!host) {
        rp_fail(system, RP_FAILED, current_host ? "a core is running already" : "out of memory");
        return NULL;
    }
    const int64_t date = rp_date(system);
    core_prepare(host, system, (core_conditions){date, (uint32_t)rp_seed(system, "rand")});

    const int diverted = isolation_divert_stdout();
    isolation_begin_clean_heap();
    const bool started = core_library_open(&host->library, system) && core_start(host);
    if (started)
        core_pin_power_on(host);
    isolation_end_clean_heap();
    isolation_restore_stdout(diverted);
    if (started)
        return host;
    destroy(host);
    return NULL;
}

static void handle_event(void *user, rp_phase phase, const rp_event *event)
{
    (void)phase;
    core_host *host = user;
    const int diverted = isolation_divert_stdout();
    core_input_handle(&host->input, event);
    isolation_restore_stdout(diverted);
}

static void run_frame(core_host *host)
{
    const struct retro_frame_time_callback *frame_time = &host->frame_time;
    const int diverted = isolation_divert_stdout();
    core_output_begin(&host->output);
    core_input_begin_frame(&host->input, host->output.width, host->output.height);
    if (frame_time->callback)
        frame_time->callback(frame_time->reference ? frame_time->reference
                                                   : host->output.period_us);
    host->library.run();
    core_input_end_frame(&host->input);
    core_output_end(&host->output);
    isolation_restore_stdout(diverted);
    host->has_run = true;
}

/* The delay is always a whole period, however long the core took: that costs a recording nothing.
 */
static rp_next action(void *user)
{
    core_host *host = user;
    run_frame(host);
    if ((rp_iteration(host->system) + 1) % SAVE_PERIOD_FRAMES == 0)
        core_memory_write_saves(host);
    host->elapsed_us += (uint64_t)host->output.period_us;
    rp_delay_us(host->system, (uint64_t)host->output.period_us);
    return host->shutting_down ? RP_QUIT : RP_ACTION;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    (void)phase;
    const core_host *host = user;
    *frame = host->output.frame;
}

const rp_engine libretro_engine = {
    RP_ENGINE_HEAD,
    .name = "libretro",
    .description = "Any libretro core that draws in software; give --core and --game",
    .version = "1.0",
    .settings = core_settings,
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .state = core_memory_visit,
    .event = handle_event,
    .action = action,
    .restores_audio_inexactly = true,
    .ignores_lag = true,
};
