/* What a command's operands mean in a project, where a bare name stands for a recording. */
#ifndef CLI_PROJECT_OPERANDS_H
#define CLI_PROJECT_OPERANDS_H

#include "cli/command.h"
#include "cli/project/project.h"

/* Replaces names with paths, and fills in operands and an output that the request leaves out. */
bool operands_complete(request *asked, const command *chosen, const project *in, rp_error *error);

/* Whether the completed request is about engines alone, and so has no use for a program. */
bool operands_are_for_engine(const request *asked, const command *chosen);

#endif
