/* --allow-shift, for the commands that replay one file. */
#ifndef CLI_SHIFTS_H
#define CLI_SHIFTS_H

#include "cli/command.h"

/* Runs a command. Where shifts are allowed and explain its file, its replays follow them, for which
 * they are first found without a display. */
rp_status run_with_shifts(const request *asked, rp_status (*run)(const request *asked));

#endif
