/* Lets reprise.ini stand for what a command line leaves out. */
#ifndef CLI_PROJECT_APPLY_H
#define CLI_PROJECT_APPLY_H

#include "cli/command.h"

/* Completes the request from the project around the working folder, if there is one. Where the
 * project's command is to run, the project's folder becomes the working one, and the request's
 * paths still lead where they did. */
bool project_apply(request *asked, const command *chosen, rp_error *error);

#endif
