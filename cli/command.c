/* The table of commands, and the flags that are theirs and not a run's. */
#include "cli/command.h"

#include <string.h>

#define MEMBER(name) offsetof(request, name)

// clang-format off
static const command *const commands[] = {
    &run_command,
    &record_command,
    &play_command,
    &info_command,
    &list_command,
    &engines_command,
    &edit_command,
    &dump_command,
    &build_command,
    &strip_command,
    &repair_command,
};

const flag command_flags[] = {
    {"output", FLAG_PATH, MEMBER(output), "FILE", .letter = 'o', .help = "the file to write"},
    {"timeout", FLAG_NUMBER, MEMBER(timeout_seconds), "S", .lowest = 1, .highest = UINT32_MAX,
     .help = "seconds without a finished iteration that make a hang (30)"},
    {"expect", FLAG_LIST, MEMBER(expectations), "'N FIELD == VALUE'",
     .help = "add an expectation after iteration N; can be repeated"},
    {"json", FLAG_SWITCH, MEMBER(json), .help = "print JSON, and nothing else, on standard output"},
    {"list-records", FLAG_SWITCH, MEMBER(list_records), .help = "the same as the command list"},
    {"list-records-json", FLAG_SWITCH, MEMBER(list_records_json), .help = "the same as list --json"},
    {"help", FLAG_SWITCH, MEMBER(help), .letter = 'h', .help = "show help"},
    {"version", FLAG_SWITCH, MEMBER(version), .help = "show the version"},
    {0},
};
// clang-format on

const command *command_at(size_t index)
{
    return index < COUNT_OF(commands) ? commands[index] : NULL;
}

bool command_takes(const command *chosen, const char *flag_name)
{
    const size_t length = strlen(flag_name);
    for (const char *name = chosen->flags; *name; name = strchr(name, ' ') + 1) {
        if (strncmp(name, flag_name, length) == 0 && name[length] == ' ')
            return true;
    }
    return false;
}

job request_job(const request *asked, const char *file)
{
    job work = {.options = asked->run,
                .program = asked->program,
                .timeout_seconds = asked->timeout_seconds.value};
    work.options.replay = file;
    return work;
}

job request_headless_job(const request *asked, const char *file)
{
    job work = request_job(asked, file);
    work.options.fast = true;
    work.options.disable_display = true;
    return work;
}
