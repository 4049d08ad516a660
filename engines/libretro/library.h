/* A core's shared library, and the functions in it. */
#ifndef ENGINES_LIBRETRO_LIBRARY_H
#define ENGINES_LIBRETRO_LIBRARY_H

#include <reprise/system.h>

#include <libretro-common/libretro.h>
#include <limits.h>

typedef struct core_library {
    void *handle;
    char path[PATH_MAX]; /* absolute */

    unsigned (*api_version)(void);
    void (*set_environment)(retro_environment_t);
    void (*set_video_refresh)(retro_video_refresh_t);
    void (*set_audio_sample)(retro_audio_sample_t);
    void (*set_audio_sample_batch)(retro_audio_sample_batch_t);
    void (*set_input_poll)(retro_input_poll_t);
    void (*set_input_state)(retro_input_state_t);
    void (*init)(void);
    void (*deinit)(void);
    void (*get_system_info)(struct retro_system_info *);
    void (*get_system_av_info)(struct retro_system_av_info *);
    void (*set_controller_port_device)(unsigned, unsigned);
    bool (*load_game)(const struct retro_game_info *);
    void (*unload_game)(void);
    void (*run)(void);
    size_t (*serialize_size)(void);
    bool (*serialize)(void *, size_t);
    bool (*unserialize)(const void *, size_t);
    void *(*get_memory_data)(unsigned);
    size_t (*get_memory_size)(unsigned);
} core_library;

/* Loads what rp_core() names: a path if it has a slash, else a core in the system's libretro
 * folders. Returns false after rp_fail(). Close the library either way. */
bool core_library_open(core_library *library, rp_system *system);

/* Loads an open core once more, at other addresses and with variables of its own. */
bool core_library_open_twin(core_library *twin, const core_library *original, rp_system *system);
void core_library_close(core_library *library);

#endif
