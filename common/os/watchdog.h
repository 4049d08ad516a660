/* A process that cleans up after this one, should this one be killed. */
#ifndef COMMON_OS_WATCHDOG_H
#define COMMON_OS_WATCHDOG_H

#include "common/os/path.h"
#include "common/os/process.h"

/* `clean_up` runs in a copy of this process as it is now, with no open files. Returns -1 where
 * there can be no watchdog. */
process_id os_start_watchdog(void (*clean_up)(void *user), void *user);

/* Ends it before it has done anything. An id below 1 is no watchdog. */
void os_stop_watchdog(process_id watchdog);

/* A scratch folder that goes with this process. A zeroed one may be closed. */
typedef struct watched_folder {
    char path[PATH_SIZE];
    process_id watchdog;
    process_id *groups; /* in memory that is shared with the watchdog */
} watched_folder;

bool watched_folder_open(watched_folder *self, rp_error *error);
void watched_folder_close(watched_folder *self);

/* Has a process group go with this process too, or no longer. That is much cheaper than a watchdog
 * for each. No more than MAX_WATCHED_GROUPS count at a time. */
enum { MAX_WATCHED_GROUPS = 256 };
void watched_folder_add_group(watched_folder *self, process_id leader);
void watched_folder_remove_group(watched_folder *self, process_id leader);

/* Kills each of the user's processes that was started with this "NAME=value" in its environment,
 * and waits a moment for them to go. */
void os_kill_started_with(const char *assignment);

#endif
