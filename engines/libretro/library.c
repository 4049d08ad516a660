/* Finds a core by its name or path, and loads it. */
#include "engines/libretro/library.h"

#include "engines/libretro/installed.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

enum { NAME_LIST_SIZE = 600 };

#define FUNCTION(name) "retro_" #name, offsetof(core_library, name)

static const struct {
    const char *symbol;
    size_t offset;
} functions[] = {
    {FUNCTION(api_version)},
    {FUNCTION(set_environment)},
    {FUNCTION(set_video_refresh)},
    {FUNCTION(set_audio_sample)},
    {FUNCTION(set_audio_sample_batch)},
    {FUNCTION(set_input_poll)},
    {FUNCTION(set_input_state)},
    {FUNCTION(init)},
    {FUNCTION(deinit)},
    {FUNCTION(get_system_info)},
    {FUNCTION(get_system_av_info)},
    {FUNCTION(set_controller_port_device)},
    {FUNCTION(load_game)},
    {FUNCTION(unload_game)},
    {FUNCTION(run)},
    {FUNCTION(serialize_size)},
    {FUNCTION(serialize)},
    {FUNCTION(unserialize)},
    {FUNCTION(get_memory_data)},
    {FUNCTION(get_memory_size)},
};

/* Packages spell with hyphens what their files spell with underscores. */
static bool is_named(const char *path, const char *name)
{
    const char *file = basename(path);
    for (; *name; name++, file++) {
        if (*file != *name && !(*file == '_' && *name == '-'))
            return false;
    }
    return strcmp(file, CORE_SUFFIX) == 0;
}

static void list_names(const glob_t *installed, char list[NAME_LIST_SIZE])
{
    snprintf(list, NAME_LIST_SIZE, "none");
    for (size_t i = 0, used = 0; i < installed->gl_pathc && used < NAME_LIST_SIZE; i++) {
        const char *file = basename(installed->gl_pathv[i]);
        const int length = (int)(strlen(file) - strlen(CORE_SUFFIX));
        used += (size_t)snprintf(list + used, NAME_LIST_SIZE - used, "%s%.*s", i ? ", " : "",
                                 length, file);
    }
}

static const char *choose(const glob_t *installed, const char *name, rp_system *system)
{
    for (size_t i = 0; name && i < installed->gl_pathc; i++) {
        if (is_named(installed->gl_pathv[i], name))
            return installed->gl_pathv[i];
    }
    char names[NAME_LIST_SIZE];
    list_names(installed, names);
    if (name)
        rp_fail(system, RP_BAD_FILE,
                "the core '%s' is not installed: give its path with --core (installed: %s)", name,
                names);
    else
        rp_fail(system, RP_BAD_USAGE,
                "this engine needs a core: give its name or path with --core (installed: %s)",
                names);
    return NULL;
}

/* The path is for messages. */
static bool load_file(core_library *library, const char *file, const char *path, rp_system *system)
{
    library->handle = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (!library->handle) {
        rp_fail(system, RP_BAD_FILE, "cannot load the core: %s", dlerror());
        return false;
    }
    for (size_t i = 0; i < sizeof functions / sizeof functions[0]; i++) {
        void *address = dlsym(library->handle, functions[i].symbol);
        if (!address) {
            rp_fail(system, RP_BAD_FILE, "%s: not a libretro core: it has no %s", path,
                    functions[i].symbol);
            return false;
        }
        memcpy((char *)library + functions[i].offset, &address, sizeof address);
    }
    const unsigned version = library->api_version();
    if (version != RETRO_API_VERSION)
        rp_fail(system, RP_BAD_FILE, "%s: the core is for version %u of libretro, not %d", path,
                version, RETRO_API_VERSION);
    return version == RETRO_API_VERSION;
}

static bool load(core_library *library, const char *path, rp_system *system)
{
    if (realpath(path, library->path))
        return load_file(library, library->path, path, system);
    rp_fail(system, RP_BAD_FILE, "%s: cannot load the core: %s", path, strerror(errno));
    return false;
}

bool core_library_open(core_library *library, rp_system *system)
{
    const char *core = rp_core(system);
    if (core && strchr(core, '/'))
        return load(library, core, system);

    glob_t installed = {0};
    glob(INSTALLED_CORES, GLOB_BRACE, NULL, &installed);
    const char *path = choose(&installed, core, system);
    const bool loaded = path && load(library, path, system);
    globfree(&installed);
    return loaded;
}

/* The loader knows a library by its file, so this one gets a file of its own, in memory. */
bool core_library_open_twin(core_library *twin, const core_library *original, rp_system *system)
{
    const int from = open(original->path, O_RDONLY | O_CLOEXEC);
    const int copy = memfd_create("core", MFD_CLOEXEC);
    while (sendfile(copy, from, NULL, INT_MAX) > 0)
        continue;

    char file[PATH_MAX];
    snprintf(file, sizeof file, "/proc/self/fd/%d", copy);
    memcpy(twin->path, original->path, sizeof twin->path);
    const bool loaded = load_file(twin, file, twin->path, system);
    close(copy);
    close(from);
    return loaded;
}

void core_library_close(core_library *library)
{
    if (library->handle)
        dlclose(library->handle);
}
