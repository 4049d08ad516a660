/* Reads the command line, in either spelling. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "cli/command.h"

/* Fills a zeroed request from the command line and reprise.ini. It must be cleared even after a
 * failure. `chosen` is NULL where no command is named. A request for help or the version is not
 * checked any further. */
bool parse_command_line(int argc, char **argv, request *asked, const command **chosen,
                        rp_error *error);

#endif
