/* Finds the variables that a name stands for, among the files that a game has loaded. */
#ifndef RUNNER_WATCH_LOOKUP_H
#define RUNNER_WATCH_LOOKUP_H

#include "runner/debug_info/location.h"
#include "runner/watch/searched_files.h"

typedef struct found_variable {
    char name[FIELD_NAME_SIZE]; /* that its fields start with */
    char full_name[FIELD_NAME_SIZE];
    const char *file; /* that it is compiled from */
    Dwarf_Die die;
    variable_location location; /* with the addresses of the running game */
} found_variable;

typedef LIST(found_variable) found_variables;

/* Fills a zeroed list, which must be cleared even after a failure. Finding none is an error. So is
 * finding several for a name that is no pattern, unless the first is to be taken. */
bool lookup_variables(found_variables *found, const searched_files *files, const watch_name *name,
                      bool takes_first, rp_error *error);
void found_variables_clear(found_variables *found);

#endif
