/* The process's id, its scratch folder and the times of its files are new in each copy. */
#include "backends/preload/checkpoints.h"

#include "backends/machine/files/scratch.h"
#include "backends/machine/machine.h"
#include "backends/preload/exec.h"

#include <unistd.h>

static void follow_file(const struct stat *original, const struct stat *copy, bool is_open)
{
    if (scratch.table)
        table_follow_copy(scratch.table, original, copy, is_open);
}

static void go_on(const char *folder)
{
    current_machine.real_id = getpid();
    exec_follow_copy();
    scratch_move(folder);
    if (scratch.table)
        scratch.table->game_id = current_machine.real_id;
}

/* A game that has gained the hooks ends its frames without passing through the preload. */
static void enter_library(void)
{
    library_depth++;
}

static void leave_library(void)
{
    library_depth--;
}

const checkpoint_hooks preload_checkpoint_hooks = {enter_library, leave_library, follow_file,
                                                   go_on};
