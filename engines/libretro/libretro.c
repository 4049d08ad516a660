/* The life of a core as an engine: one iteration is one retro_run(). */
#include "engines/libretro/libretro.h"

#include "engines/libretro/callbacks.h"
#include "engines/libretro/isolation.h"
#include "engines/libretro/memory.h"
#include "engines/libretro/snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAVE_PERIOD_FRAMES = 300 };

/* The first CORE_PORTS of these are the ports. */
static const rp_setting_info settings[] = {
    {"port1", "1", "The core's number of the device in port 1: 0 none, 1 pad, 2 mouse",
     RP_SETTING_NUMBER},
    {"port2", "1", "The same for port 2", RP_SETTING_NUMBER},
    {"firmware", "", "Files beside the game that the core needs, with commas between",
     RP_SETTING_TEXT},
    {0},
};

/* A core reads firmware by itself. Naming the files lets the recording identify them. */
static bool offer_firmware(core_host *host)
{
    char names[PATH_MAX];
    snprintf(names, sizeof names, "%s", rp_setting(host->system, "firmware", ""));
    snprintf(host->system_folder, sizeof host->system_folder, NO_FOLDER);
    char *rest = NULL;
    for (const char *name = strtok_r(names, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        if (!rp_game_data(host->system, name + strspn(name, " ")).data)
            return false;
        const char *game = rp_game_path(host->system);
        snprintf(host->system_folder, sizeof host->system_folder, "%.*s.",
                 (int)(basename(game) - game), game);
    }
    return true;
}

static void explain_rejection(const core_host *host, const struct retro_system_info *about)
{
    const char *game = rp_game_path(host->system);
    if (host->wants_gpu)
        core_refuse_gpu(host);
    else if (!game)
        rp_fail(host->system, RP_BAD_FILE, "%s: the core does not start%s%s", host->library.path,
                *host->last_message ? ": " : "", host->last_message);
    else
        rp_fail(host->system, RP_BAD_FILE, "%s: %s cannot load this game (it takes %s)%s%s", game,
                about->library_name, about->valid_extensions, *host->last_message ? ": " : "",
                host->last_message);
}

static bool load_game(core_host *host)
{
    struct retro_system_info about = {0};
    host->library.get_system_info(&about);
    about.library_name = about.library_name ? about.library_name : "the core";
    about.valid_extensions = about.valid_extensions ? about.valid_extensions : "no files";

    struct retro_game_info game = {.path = rp_game_path(host->system)};
    if (game.path || !host->runs_without_game) {
        const rp_bytes data = rp_game_data(host->system, NULL);
        if (!data.data)
            return false;
        game.data = about.need_fullpath ? NULL : data.data;
        game.size = about.need_fullpath ? 0 : data.size;
    }
    host->game_loaded = host->library.load_game(game.path ? &game : NULL);
    if (host->game_loaded)
        core_memory_read_saves(host, game.path ? basename(game.path) : about.library_name);
    else
        explain_rejection(host, &about);
    return host->game_loaded;
}

static bool start(core_host *host)
{
    if (!core_library_open(&host->library, host->system) || !isolation_replace_imports(host) ||
        !offer_firmware(host))
        return false;
    core_connect(host);
    if (!load_game(host))
        return false;

    struct retro_system_av_info info = {0};
    host->library.get_system_av_info(&info);
    if (!core_output_set_timing(&host->output, &info))
        return false;
    for (unsigned port = 0; port < CORE_PORTS; port++) {
        const int32_t device =
            rp_setting_int(host->system, settings[port].key, RETRO_DEVICE_JOYPAD, 0, UINT16_MAX);
        host->library.set_controller_port_device(port, (unsigned)device);
    }
    core_memory_pin_start(host);
    return true;
}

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

    core_snapshot_reap(host);
    core_options_clear(&host->options);
    core_output_clear(&host->output);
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
    host->system = system;
    host->options.system = system;
    host->output.system = system;
    host->input.controls = rp_controls(system);
    current_host = host;

    const int diverted = isolation_divert_stdout();
    isolation_begin_clean_heap();
    const bool started = start(host);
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
    .settings = settings,
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .state = core_memory_visit,
    .event = handle_event,
    .action = action,
    .restores_audio_inexactly = true,
};
