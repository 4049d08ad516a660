/* Help, made from the tables of commands and flags. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

void help_print_overview(FILE *stream);
void help_print_command(FILE *stream, const command *chosen);

#endif
