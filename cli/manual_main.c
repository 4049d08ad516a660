/* A tool of the build: prints the manual page or the bash completion. */
#include "cli/manual.h"

#include <reprise/system.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "page") == 0) {
        manual_print_page(argv[2]);
    } else if (argc == 2 && strcmp(argv[1], "completion") == 0) {
        manual_print_completion();
    } else {
        fputs("Usage: make-manual page DOCS_FOLDER | completion\n", stderr);
        return RP_BAD_USAGE;
    }
    return fflush(stdout) != 0 || ferror(stdout) ? RP_FAILED : RP_OK;
}
