/* Writes the tables that cli/completion.bash works from, as shell functions. */
#include "cli/help.h"
#include "cli/manual.h"
#include "engines/engines.h"

#include <string.h>

static void print_flag_names(const command *listed)
{
    const flag *described;
    for (size_t i = 0; (described = help_flag_at(i)); i++) {
        if (!command_takes(listed, described->name))
            continue;
        printf(" --%s", described->name);
        if (described->letter)
            printf(" -%c", described->letter);
    }
}

static void print_flags(void)
{
    puts("_reprise_flags() {\n    case $1 in");
    for (size_t i = 0; command_at(i); i++) {
        printf("    %s) echo --help", command_at(i)->name);
        print_flag_names(command_at(i));
        puts(" ;;");
    }
    printf("    *) echo");
    print_flag_names(&help_no_command);
    puts(" ;;\n    esac\n}\n");
}

static void print_engines(void)
{
    printf("words");
    for (size_t i = 0; engine_at(i); i++)
        printf(" %s", engine_at(i)->name);
}

static void print_operands(void)
{
    puts("_reprise_operands() {\n    case $1 in");
    for (size_t i = 0; command_at(i); i++) {
        const command *listed = command_at(i);
        printf("    %s) echo ", listed->name);
        if (strstr(listed->operands, "TARGET"))
            print_engines();
        else
            printf(listed->most_operands > 0 ? "files" : "words");
        puts(" ;;");
    }
    printf("    '' | help) echo words help");
    for (size_t i = 0; command_at(i); i++)
        printf(" %s", command_at(i)->name);
    puts(" ;;\n    esac\n}\n");
}

static void print_value(const flag *described)
{
    char channels[CHANNELS_TEXT_SIZE];
    if (described->kind == FLAG_PATH) {
        printf(strcmp(described->value_name, "DIR") == 0 ? "folders" : "files");
        return;
    }
    printf("words");
    if (strcmp(described->name, "check") == 0)
        printf(" %s", channels_text(channels, SAMPLED_CHANNELS, " "));
    for (size_t i = 0; strcmp(described->name, "record-mode") == 0 && record_mode_at(i); i++)
        printf(" %s", record_mode_at(i)->name);
}

static void print_values(void)
{
    puts("_reprise_values() {\n    case $1 in");
    const flag *described;
    for (size_t i = 0; (described = help_flag_at(i)); i++) {
        if (described->kind == FLAG_SWITCH)
            continue;
        printf("    --%s", described->name);
        if (described->letter)
            printf(" | -%c", described->letter);
        printf(") echo ");
        print_value(described);
        puts(" ;;");
    }
    puts("    esac\n}");
}

void manual_print_completion(void)
{
    putchar('\n');
    print_flags();
    print_operands();
    print_values();
}
