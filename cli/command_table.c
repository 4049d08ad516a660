/* Lists the commands. */
#include "cli/command.h"

static const command *const commands[] = {
    &init_command,  &run_command,     &record_command,   &play_command,   &test_command,
    &info_command,  &list_command,    &engines_command,  &edit_command,   &update_command,
    &dump_command,  &build_command,   &strip_command,    &repair_command, &export_command,
    &audit_command, &explore_command, &minimize_command, &debug_command,  &bisect_command,
};

const command *command_at(size_t index)
{
    return index < COUNT_OF(commands) ? commands[index] : NULL;
}
