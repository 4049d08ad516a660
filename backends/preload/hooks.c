/* Where a game has gained the hooks since it was recorded, makes its calls of them do what the code
 * that they have replaced did. Those that only describe the game are left alone. */
#include "backends/machine/clocks.h"
#include "backends/machine/game_code.h"
#include "backends/machine/machine.h"
#include "backends/preload/process.h"
#include "backends/preload/sdl3.h"

#include <reprise/sdl.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): it has the type of rp_sdl_open() */
static rp_system *open_run(const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    (void)setup;
    (void)argc;
    (void)argv;
    (void)error;
    return dispatch_open_early();
}

/* The run ends with the process, as it did. By then the game's state may be gone. */
static rp_status close_run(void)
{
    __typeof__(rp_describe) *describe =
        (__typeof__(rp_describe) *)find_function(RTLD_NEXT, "rp_describe");
    if (current_machine.system)
        describe(current_machine.system, NULL, NULL);
    return RP_OK;
}

static const char *same_path(const char *path)
{
    return path;
}

static const char *same_path_in(rp_system *system, const char *path)
{
    (void)system;
    return path;
}

static unsigned seed_from_time(const char *name)
{
    (void)name;
    return (unsigned)clocks_read(CLOCK_REALTIME).tv_sec;
}

__attribute__((constructor)) static void redirect_hooks(void)
{
    static const import_replacement hooks[] = {
        {"rp_sdl_open", (any_function *)open_run},
        {"rp_sdl_close", (any_function *)close_run},
        {"rp_sdl_path", (any_function *)same_path},
        {"rp_path", (any_function *)same_path_in},
        {"rp_sdl_seed", (any_function *)seed_from_time},
        {"rp_sdl_time", (any_function *)time},
        {0},
    };
    if (!process_has_gained_hooks())
        return;
    current_machine.program_folder = machine_find_program_folder();
    game_code_replace(hooks, NULL);
    const bool has_sdl3 = sdl3.routes && dlsym(RTLD_NEXT, "rp_SDL_GetTicksNS");
    dlerror(); /* the program must not find an error of ours there */
    game_code_replace((has_sdl3 ? sdl3.routes : &sdl2_routes)->renamed, NULL);
    if (has_sdl3)
        game_code_replace(sdl3.special_hooks, NULL);
}
