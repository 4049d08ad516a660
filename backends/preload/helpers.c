/* Marks the environment with the game's path, and looks for the link. */
#include "backends/preload/helpers.h"

#include "backends/machine/machine.h"
#include "backends/preload/progress.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>

#define GAME_VARIABLE "REPRISE_GAME_PROGRAM"

static pid_t claimant;

/* An open session passes its descriptors to nobody, but a game may pass on a copy of the variables
 * that it made before. */
static bool has_link(void)
{
    link_progress *shared = progress_map();
    if (shared)
        munmap(shared, sizeof *shared);
    return shared != NULL;
}

/* A game that starts itself once more, as under a crash reporter, is still the game. */
bool helpers_include_self(void)
{
    char path[PATH_MAX];
    const char *game = getenv(GAME_VARIABLE);
    machine_find_program(path);
    return !has_link() || (game && strcmp(game, path) != 0);
}

void helpers_claim_children(void)
{
    char path[PATH_MAX];
    machine_find_program(path);
    setenv(GAME_VARIABLE, path, true);
    claimant = getpid();
}

bool helpers_are_claimed_by(int process_id)
{
    return claimant == process_id;
}
