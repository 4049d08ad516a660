/* The library's flags in the argv of a program that links it. */
#ifndef RECORDER_PROGRAM_ARGUMENTS_H
#define RECORDER_PROGRAM_ARGUMENTS_H

#include "recorder/session/options.h"

/* Moves those flags from argv to the options, and copies the program's own arguments to `own`. */
bool arguments_take(int *argc, char **argv, run_options *options, string_list *own,
                    rp_error *error);

/* The same where every argument is the program's own. */
bool arguments_note(int argc, char *const *argv, string_list *own, rp_error *error);

/* For a parent that hands a recording's arguments to a program: sees to it that the library takes
 * none of them as its own flag. Those that choose a file are refused, since a program that was
 * linked with release 1 would obey them in any case. */
bool arguments_vet(const header *recorded, run_options *options, rp_error *error);

#endif
