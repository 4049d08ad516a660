/* Forks a process that sleeps until its parent is gone. */
#include "common/os/watchdog.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/os/shared_memory.h"
#include "common/os/time.h"
#include "common/os/tree.h"
#include "common/text.h"
#include "common/units.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#define GROUPS_SIZE (MAX_WATCHED_GROUPS * sizeof(process_id))
#define MAX_ENVIRONMENT_SIZE (8 * MIB)

enum { KILL_ROUNDS = 100, KILL_WAIT_US = 10000 };

process_id os_start_watchdog(void (*clean_up)(void *user), void *user)
{
    const pid_t parent = getpid();
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    const pid_t watchdog = fork();
    if (watchdog != 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        return watchdog;
    }

    /* What kills the parent by its group or its name must miss this one. */
    setsid();
    prctl(PR_SET_NAME, "clean-up");
    prctl(PR_SET_PDEATHSIG, SIGHUP);
    closefrom(0);
    while (getppid() == parent)
        sigwaitinfo(&all, NULL);
    clean_up(user);
    _exit(EXIT_SUCCESS);
}

void os_stop_watchdog(process_id watchdog)
{
    if (watchdog < 1)
        return;
    kill(watchdog, SIGKILL);
    os_wait(watchdog);
}

static void clean_up_folder(void *user)
{
    const watched_folder *self = user;
    for (size_t i = 0; i < MAX_WATCHED_GROUPS; i++) {
        for (int round = 0;
             self->groups[i] && round < KILL_ROUNDS && os_signal_group(self->groups[i], SIGKILL);
             round++)
            os_sleep_until_us(os_now_us() + KILL_WAIT_US);
    }
    os_remove_tree(self->path);
}

bool watched_folder_open(watched_folder *self, rp_error *error)
{
    const int shared = os_shared_memory(GROUPS_SIZE, error);
    self->groups = shared >= 0 ? os_map(shared, GROUPS_SIZE) : NULL;
    os_close(shared);
    if (shared < 0 || !(self->groups || error_no_memory(error)) ||
        !os_make_scratch_folder(self->path, NULL, error))
        return false;
    self->watchdog = os_start_watchdog(clean_up_folder, self);
    os_keep_from_children(self->groups, GROUPS_SIZE);
    return true;
}

void watched_folder_close(watched_folder *self)
{
    if (*self->path)
        os_remove_tree(self->path);
    os_stop_watchdog(self->watchdog);
    os_unmap(self->groups, GROUPS_SIZE);
}

static void replace_group(watched_folder *self, process_id old, process_id leader)
{
    for (size_t i = 0; i < MAX_WATCHED_GROUPS; i++) {
        if (self->groups[i] == old) {
            self->groups[i] = leader;
            return;
        }
    }
}

void watched_folder_add_group(watched_folder *self, process_id leader)
{
    replace_group(self, 0, leader);
}

void watched_folder_remove_group(watched_folder *self, process_id leader)
{
    replace_group(self, leader, 0);
}

static bool was_started_with(const char *folder, const char *assignment)
{
    char path[PATH_SIZE];
    buffer variables = {0};
    rp_error error;
    bool is_found = false;
    if (path_join(path, folder, "environ") &&
        os_read_file(path, MAX_ENVIRONMENT_SIZE, &variables, &error)) {
        for (cursor in = cursor_over(buffer_bytes(&variables));
             in.left > 0 && !in.failed && !is_found;)
            is_found = strcmp(take_text(&in, MAX_ENVIRONMENT_SIZE), assignment) == 0;
    }
    buffer_clear(&variables);
    return is_found;
}

/* True where there was one. */
static bool kill_once(const char *assignment)
{
    string_list folders = {0};
    rp_error error;
    bool has_killed = false;
    os_list_folder("/proc", &folders, &error);
    for (size_t i = 0; i < folders.count; i++) {
        uint64_t id;
        if (text_to_u64(path_name(folders.items[i]), &id) &&
            was_started_with(folders.items[i], assignment))
            has_killed |= kill((pid_t)id, SIGKILL) == 0;
    }
    string_list_clear(&folders);
    return has_killed;
}

void os_kill_started_with(const char *assignment)
{
    for (int round = 0; round < KILL_ROUNDS && kill_once(assignment); round++)
        os_sleep_until_us(os_now_us() + KILL_WAIT_US);
}
