/* Places in a recording that the command line names by a time or by a mark. */
#ifndef CLI_POSITIONS_H
#define CLI_POSITIONS_H

#include "cli/command.h"

/* Keeps the value of --from, --to or --at where it is not a number. False for all else. */
bool positions_keep(request *asked, const flag *described, const char *value);

/* Turns those into iterations of the request's file. A time takes a replay up to it. */
bool positions_resolve(request *asked, rp_error *error);

#endif
