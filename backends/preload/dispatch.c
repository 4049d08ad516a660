/* Loads the hooks and opens the session when the game first calls SDL, and from then on keeps track
 * of who is running. */
#include "backends/preload/dispatch.h"

#include "backends/preload/handover.h"
#include "backends/sdl2/run.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#define SDL_LIBRARY "libSDL2-2.0.so.0"
#define CORE_LIBRARY "libreprise.so.1"
#define HOOKS_LIBRARY "libreprise-sdl.so.1"

#define HOOK(function) ((__typeof__(function) *)find(hooks.library, #function))

enum { HOOK_NAME_SIZE = 64 };

static struct {
    atomic_flag is_claimed;
    atomic_bool is_open;
    pthread_t thread;
    void *library;
    rp_system *system;
    __typeof__(rp_now_us) *now_us;
    __typeof__(rp_delay_us) *delay_us;
    __typeof__(rp_SDL_GetTicks) *get_ticks;
} hooks = {.is_claimed = ATOMIC_FLAG_INIT};

/* Calls into the library, less its calls back into the game. */
static PER_THREAD int depth;

static any_function *find(void *library, const char *name)
{
    const union {
        void *object;
        any_function *function;
    } symbol = {dlsym(library, name)};
    return symbol.function;
}

any_function *dispatch_real(route *way)
{
    if (!way->real)
        way->real = find(RTLD_NEXT, way->name);
    if (!way->real) /* a module of an interpreter has SDL to itself */
        way->real = find(dlopen(SDL_LIBRARY, RTLD_LAZY | RTLD_NOLOAD), way->name);
    return way->real;
}

/* The libraries are beside this one, in the build tree as well as installed. */
static void *load(const char *name)
{
    Dl_info self;
    char own[PATH_MAX];
    char path[PATH_MAX];
    if (!dladdr(&hooks, &self) || !realpath(self.dli_fname, own) ||
        snprintf(path, sizeof path, "%.*s/%s", (int)(strrchr(own, '/') - own), own, name) >=
            PATH_MAX)
        process_refuse("the preload cannot find its own file");
    void *library = dlopen(path, RTLD_NOW);
    if (!library)
        process_refuse(dlerror());
    return library;
}

static void watch_callback(bool enters_game)
{
    depth += enters_game ? -1 : 1;
}

static void enter_library(void)
{
    depth++;
}

static void close_in_fork(void)
{
    hooks.is_open = false;
    process.may_take_session = false;
}

/* The list is written last, so without it `reprise` has trouble to report. */
static FILE *open_home_names(void)
{
    char path[PATH_MAX];
    FILE *names = process_scratch_path(path, SCRATCH_NAMES) ? fopen(path, "re") : NULL;
    if (!names)
        process_refuse("its scratch home could not be filled");
    return names;
}

/* A file that is read as a save travels in the recording. */
static void read_home_files(FILE *names)
{
    char *name = NULL;
    for (size_t capacity = 0; getdelim(&name, &capacity, '\0', names) > 0;)
        HOOK(rp_file_read)(hooks.system, name);
    free(name);
    fclose(names);
}

static void open_system(void)
{
    const char *name = getenv(NAME_VARIABLE);
    rp_setup setup = rp_setup_named(name ? name : program_invocation_short_name);
    setup.keeps_arguments = true;
    rp_error error;
    hooks.system = HOOK(rp_sdl_open)(&setup, &process.argc, process.argv, &error);
    if (!hooks.system)
        _exit((int)error.status); /* `reprise` has been told */
}

static void open_session(void)
{
    if (find(RTLD_NEXT, "SDL_SetVideoMode"))
        process_refuse("it uses SDL1, and only SDL2 programs can be recorded unmodified");
    FILE *names = open_home_names();
    load(CORE_LIBRARY);
    hooks.library = load(HOOKS_LIBRARY);
    hooks.now_us = HOOK(rp_now_us);
    hooks.delay_us = HOOK(rp_delay_us);
    hooks.get_ticks = HOOK(rp_SDL_GetTicks);
    HOOK(rp_sdl_watch_callbacks)(watch_callback);

    /* The library's own exit handler comes to stand between these two. */
    atexit(dispatch_leave);
    open_system();
    atexit(enter_library);

    read_home_files(names);
    unsetenv(SCRATCH_VARIABLE); /* a program that the game starts runs as usual */
    pthread_atfork(NULL, NULL, close_in_fork);
    process.has_sdl2 = true;
    hooks.thread = pthread_self();
    hooks.is_open = true;
}

any_function *dispatch_enter(route *way)
{
    if (depth++ > 0 || !process.may_take_session)
        return dispatch_real(way);
    if (!hooks.is_open && !atomic_flag_test_and_set(&hooks.is_claimed))
        open_session();
    if (!hooks.is_open)
        return dispatch_real(way);
    if (!way->hook) {
        char name[HOOK_NAME_SIZE];
        snprintf(name, sizeof name, "rp_%s", way->name);
        way->hook = find(hooks.library, name);
    }
    return way->hook;
}

void dispatch_leave(void)
{
    depth--;
}

bool dispatch_is_inside(void)
{
    return depth > 0;
}

bool dispatch_is_open(void)
{
    return hooks.is_open;
}

bool dispatch_is_game_thread(void)
{
    return hooks.is_open ? pthread_equal(hooks.thread, pthread_self()) : gettid() == getpid();
}

uint64_t dispatch_now_us(void)
{
    enter_library();
    const uint64_t now_us = hooks.now_us(hooks.system);
    dispatch_leave();
    return now_us;
}

void dispatch_delay_us(uint64_t duration_us)
{
    enter_library();
    hooks.delay_us(hooks.system, duration_us);
    dispatch_leave();
}

void dispatch_note_thread(void)
{
    enter_library();
    hooks.get_ticks();
    dispatch_leave();
}
