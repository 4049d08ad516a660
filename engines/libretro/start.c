/* Gives a core its firmware, its game, its saves and its devices. */
#include "engines/libretro/start.h"

#include "engines/libretro/callbacks.h"
#include "engines/libretro/isolation.h"
#include "engines/libretro/memory.h"

#include <stdio.h>
#include <string.h>

/* The first CORE_PORTS of these are the ports. */
const rp_setting_info core_settings[] = {
    {"port1", "1", "The core's number of the device in port 1: 0 none, 1 pad, 2 mouse, 4 gun",
     RP_SETTING_NUMBER},
    {"port2", "1", "The same for port 2", RP_SETTING_NUMBER},
    {"firmware", "", "Files beside the game that the core needs, with commas between",
     RP_SETTING_TEXT},
    {"member", "", "The game's file in a zip archive that holds several", RP_SETTING_TEXT},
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
    if (!host->is_release1 && !archive_unpack(&host->unpacked, host->system, &about))
        return false;
    about.library_name = about.library_name ? about.library_name : "the core";
    about.valid_extensions = about.valid_extensions ? about.valid_extensions : "no files";

    struct retro_game_info game = {.path = rp_game_path(host->system)};
    const char *title = game.path ? basename(game.path) : about.library_name;
    const unpacked_game *unpacked = &host->unpacked;
    if (*unpacked->name) {
        game = (struct retro_game_info){unpacked->path, unpacked->data, .size = unpacked->size};
        title = unpacked->name;
    } else if (game.path || !host->runs_without_game) {
        const rp_bytes data = rp_game_data(host->system, NULL);
        if (!data.data)
            return false;
        game.data = about.need_fullpath ? NULL : data.data;
        game.size = about.need_fullpath ? 0 : data.size;
    }
    host->game_loaded = host->library.load_game(game.path ? &game : NULL);
    if (host->game_loaded)
        core_memory_read_saves(host, title);
    else
        explain_rejection(host, &about);
    return host->game_loaded;
}

/* Every recording has the name of its saves, but those of release 1 have no version beside it. */
static bool follows_release1(rp_system *system)
{
    const char *version = rp_pinned(system, SAVE_NAME_PIN).data ? "1" : "2";
    const rp_bytes pinned = rp_pin(system, "host-version", version, strlen(version));
    return pinned.data && strcmp((const char *)pinned.data, "1") == 0;
}

void core_prepare(core_host *host, rp_system *system, core_conditions conditions)
{
    host->system = system;
    host->conditions = conditions;
    host->is_release1 = follows_release1(system);
    host->options.system = system;
    host->output.system = system;
    host->input.controls = rp_controls(system);
    host->input.has_gun = !host->is_release1;
    current_host = host;
}

bool core_start(core_host *host)
{
    if (!isolation_replace_imports(host) || !offer_firmware(host))
        return false;
    core_connect(host);
    if (!load_game(host))
        return false;

    struct retro_system_av_info info = {0};
    host->library.get_system_av_info(&info);
    if (!core_output_set_av_info(&host->output, &info))
        return false;
    for (unsigned port = 0; port < CORE_PORTS; port++) {
        const int32_t device = rp_setting_int(host->system, core_settings[port].key,
                                              RETRO_DEVICE_JOYPAD, 0, UINT16_MAX);
        host->library.set_controller_port_device(port, (unsigned)device);
    }
    return true;
}
