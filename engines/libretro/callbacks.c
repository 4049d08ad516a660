/* Answers a core. No answer depends on the machine, the user or the speed of playback. */
#include "engines/libretro/callbacks.h"

#include "engines/libretro/devices.h"
#include "engines/libretro/isolation.h"
#include "engines/libretro/quirks.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { OPTIONS_VERSION = 2, VIDEO_AND_AUDIO = 1 | 2 };

static void keep_message(core_host *host, const char *text)
{
    snprintf(host->last_message, sizeof host->last_message, "%.*s", (int)strcspn(text, "\n"), text);
}

RP_PRINTF(2) static void log_message(enum retro_log_level level, const char *format, ...)
{
    if (level < RETRO_LOG_ERROR)
        return;
    char text[CORE_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    keep_message(current_host, text);
    fprintf(stderr, "core: %s\n", current_host->last_message);
}

static void note_memory_map(core_host *host, const struct retro_memory_map *map)
{
    host->area_count = 0;
    for (unsigned i = 0; i < map->num_descriptors && host->area_count < CORE_MAX_AREAS; i++) {
        const struct retro_memory_descriptor *area = &map->descriptors[i];
        if (area->ptr && area->len > 0 && !(area->flags & RETRO_MEMDESC_CONST))
            host->areas[host->area_count++] = *area;
    }
}

/* Each of the next three returns false for a command that is not its own. */
static bool answer_question(const core_host *host, unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_GET_CAN_DUPE:
        *(bool *)data = true;
        return true;
    case RETRO_ENVIRONMENT_GET_OVERSCAN:
    case RETRO_ENVIRONMENT_GET_FASTFORWARDING:
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = false;
        return true;
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        *(const char **)data = host->system_folder;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
    case RETRO_ENVIRONMENT_GET_CORE_ASSETS_DIRECTORY:
        *(const char **)data = NO_FOLDER;
        return true;
    case RETRO_ENVIRONMENT_GET_LIBRETRO_PATH:
        *(const char **)data = host->library.path;
        return true;
    case RETRO_ENVIRONMENT_GET_LANGUAGE:
        *(unsigned *)data = RETRO_LANGUAGE_ENGLISH;
        return true;
    case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION:
        *(unsigned *)data = OPTIONS_VERSION;
        return true;
    case RETRO_ENVIRONMENT_GET_INPUT_MAX_USERS:
        *(unsigned *)data = CORE_PORTS;
        return true;
    case RETRO_ENVIRONMENT_GET_INPUT_DEVICE_CAPABILITIES:
        *(uint64_t *)data = core_input_devices(&host->input);
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = VIDEO_AND_AUDIO;
        return true;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        *(struct retro_log_callback *)data = (struct retro_log_callback){log_message};
        return true;
    case RETRO_ENVIRONMENT_GET_PERF_INTERFACE:
        *(struct retro_perf_callback *)data = isolation_perf_interface;
        return true;
    default:
        return false;
    }
}

static bool take_note(core_host *host, unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
        host->runs_without_game = *(const bool *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK:
        host->input.keyboard = ((const struct retro_keyboard_callback *)data)->callback;
        return true;
    case RETRO_ENVIRONMENT_SET_FRAME_TIME_CALLBACK:
        host->frame_time = *(const struct retro_frame_time_callback *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_MEMORY_MAPS:
        note_memory_map(host, data);
        return true;
    case RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS:
        core_quirks_note(host, data);
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        keep_message(host, ((const struct retro_message *)data)->msg);
        return true;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        core_output_set_geometry(&host->output, data);
        return true;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
    case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO:
    case RETRO_ENVIRONMENT_SET_PERFORMANCE_LEVEL:
        return true;
    default:
        return false;
    }
}

static bool serve_options(core_options *options, unsigned command, void *data)
{
    struct retro_variable *variable = data;
    switch (command) {
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        variable->value = variable->key ? core_options_value(options, variable->key) : NULL;
        return variable->value != NULL;
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        core_options_declare_v0(options, data);
        return true;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS:
        core_options_declare_v1(options, data);
        return true;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL:
        core_options_declare_v1(options, ((const struct retro_core_options_intl *)data)->us);
        return true;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2:
        core_options_declare_v2(options, data);
        return true;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL:
        core_options_declare_v2(options, ((const struct retro_core_options_v2_intl *)data)->us);
        return true;
    default:
        return false;
    }
}

/* All else is refused: the user's name, sensors, cameras, and sound that runs on real time. */
static bool environment(unsigned command, void *data)
{
    core_host *host = current_host;
    switch (command) {
    case RETRO_ENVIRONMENT_SHUTDOWN:
        host->shutting_down = true;
        return true;
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS:
        if (data)
            *(bool *)data = true;
        return true;
    case RETRO_ENVIRONMENT_SET_HW_RENDER: /* some cores then fall back to software */
        host->wants_gpu = true;
        return false;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return data && core_output_set_format(&host->output, *(enum retro_pixel_format *)data);
    case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
        return data && core_output_set_av_info(&host->output, data);
    default:
        return data && (serve_options(&host->options, command, data) ||
                        answer_question(host, command, data) || take_note(host, command, data));
    }
}

void core_refuse_gpu(const core_host *host)
{
    rp_fail(host->system, RP_BAD_FILE,
            "%s: the core needs OpenGL or Vulkan; only cores that draw in software can be run",
            host->library.path);
}

static void video_refresh(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    if ((intptr_t)pixels == -1) /* RETRO_HW_FRAME_BUFFER_VALID */
        core_refuse_gpu(current_host);
    else
        core_output_picture(&current_host->output, pixels, width, height, pitch);
}

static void audio_sample(int16_t left, int16_t right)
{
    core_output_sample(&current_host->output, left, right);
}

static size_t audio_sample_batch(const int16_t *samples, size_t frames)
{
    core_output_samples(&current_host->output, samples, frames);
    return frames;
}

/* Input is sampled once for each frame, before the core runs. */
static void input_poll(void)
{
}

static int16_t input_state(unsigned port, unsigned device, unsigned index, unsigned id)
{
    return core_input_state(&current_host->input, port, device, index, id);
}

void core_connect(core_host *host)
{
    const core_library *core = &host->library;
    core->set_environment(environment);
    core->init();
    host->initialized = true;
    core->set_video_refresh(video_refresh);
    core->set_audio_sample(audio_sample);
    core->set_audio_sample_batch(audio_sample_batch);
    core->set_input_poll(input_poll);
    core->set_input_state(input_state);
}
