/* Keeps Reprise's variables as they were before main(), and puts them among a game's. */
#include "backends/preload/environment.h"

#include "backends/machine/files/scratch.h"
#include "backends/machine/libc.h"
#include "backends/machine/libc_entropy.h"
#include "backends/machine/threads/thread.h"
#include "backends/preload/handover.h"
#include "common/text.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define OWN_PREFIX "REPRISE_"
#define MACHINE_VARIABLE OWN_PREFIX "RESTART_MACHINE" /* the time, and the entropy drawn */
#define PRELOAD_PREFIX "LD_PRELOAD="
#define ZONE_PREFIX "TZ="

enum { DECIMAL = 10, ASSIGNMENT_SIZE = 96, ADDED_COUNT = 4 };

static char **kept; /* up to a NULL */
static char *kept_preload, *kept_zone;
static bool has_restarted;

static size_t count_of(char *const *variables)
{
    size_t count = 0;
    while (variables && variables[count])
        count++;
    return count;
}

/* The strings are copied, since a game may write its title over them. */
static void keep_variables(void)
{
    size_t count = 0;
    kept = calloc(count_of(environ) + 1, sizeof *kept);
    for (char *const *variable = environ; kept && *variable; variable++) {
        if (text_starts_with(*variable, PRELOAD_PREFIX) && !kept_preload)
            kept_preload = strdup(*variable);
        else if (text_starts_with(*variable, ZONE_PREFIX) && !kept_zone)
            kept_zone = strdup(*variable);
        else if (text_starts_with(*variable, OWN_PREFIX) && (kept[count] = strdup(*variable)))
            count++;
    }
}

void environment_take_up(void)
{
    keep_variables();
    char *machine = getenv(MACHINE_VARIABLE);
    has_restarted = machine != NULL;
    if (!machine)
        return;
    current_machine.early_us = strtoull(machine, &machine, DECIMAL);
    entropy_drawn_count = strtoull(machine, NULL, DECIMAL);
}

bool environment_is_of_restart(void)
{
    return has_restarted;
}

static bool is_of_restart(const char *variable)
{
    return text_starts_with(variable, RESTART_OPTION "=") ||
           text_starts_with(variable, MACHINE_VARIABLE "=");
}

/* A game may restart just to have a library of its own preloaded. */
static char *with_preload(char *variable)
{
    static char joined[2 * PATH_MAX];
    if (!kept_preload || strstr(variable, PRELOAD_LIBRARY))
        return variable;
    const int size =
        snprintf(joined, sizeof joined, "%s:%s", variable, kept_preload + strlen(PRELOAD_PREFIX));
    return size < (int)sizeof joined ? joined : kept_preload;
}

char **environment_for_restart(char *const *variables, int restart_descriptor)
{
    static char restart[ASSIGNMENT_SIZE];
    static char machine[ASSIGNMENT_SIZE];
    char **made = calloc(count_of(variables) + count_of(kept) + ADDED_COUNT + 1, sizeof *made);
    if (!made)
        return NULL;
    size_t count = 0;
    char *preload = kept_preload;
    char *zone = kept_zone;
    for (; variables && *variables; variables++) {
        if (text_starts_with(*variables, PRELOAD_PREFIX))
            preload = with_preload(*variables);
        else if (text_starts_with(*variables, ZONE_PREFIX))
            zone = *variables;
        else if (!text_starts_with(*variables, OWN_PREFIX))
            made[count++] = *variables;
    }
    for (char *const *variable = kept; variable && *variable; variable++) {
        if (restart_descriptor < 0 || !is_of_restart(*variable))
            made[count++] = *variable;
    }
    if (restart_descriptor >= 0) {
        snprintf(restart, sizeof restart, RESTART_OPTION "=%d", restart_descriptor);
        snprintf(machine, sizeof machine, MACHINE_VARIABLE "=%" PRIu64 " %" PRIu64,
                 threads_now_us(), entropy_drawn_count);
        made[count++] = restart;
        made[count++] = machine;
    }
    if (zone)
        made[count++] = zone;
    made[count] = preload;
    return made;
}

static char own_preload[sizeof PRELOAD_PREFIX + PATH_MAX];

/* A helper has no options to take up, but may start helpers of its own. */
__attribute__((constructor)) static void find_own_preload(void)
{
    Dl_info own;
    if (dladdr(own_preload, &own))
        snprintf(own_preload, sizeof own_preload, PRELOAD_PREFIX "%s", own.dli_fname);
}

size_t environment_room_for_helper(char *const *variables)
{
    return (scratch.table ? count_of(variables) + ADDED_COUNT : 1) * sizeof *variables;
}

char *const *environment_for_helper(char *const *variables, char **room)
{
    static char folder[sizeof SCRATCH_VARIABLE "=" + PATH_MAX];
    if (!scratch_is_in_use())
        return variables;
    size_t count = 0;
    bool has_preload = false;
    for (char *const *variable = variables; variable && *variable; variable++) {
        has_preload |= text_starts_with(*variable, PRELOAD_PREFIX);
        if (!text_starts_with(*variable, SCRATCH_VARIABLE "="))
            room[count++] = *variable;
    }
    snprintf(folder, sizeof folder, SCRATCH_VARIABLE "=%s", scratch.folder);
    room[count++] = folder;
    if (!has_preload)
        room[count++] = own_preload;
    room[count] = NULL;
    return room;
}
