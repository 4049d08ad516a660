/* measure NAME WORD...: runs one measurement. */
#include "bench/measure.h"
#include "common/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    const char *usage;
    int word_count;
    void (*run)(char **words);
} measurements[] = {
    {"hooks", "SCRATCH_FILE", 1, measure_hooks},
    {"screen", "FORMAT WIDTH HEIGHT PADDING_BYTES EXCLUDED_RECTANGLE", 5, measure_screen},
    {"seek", "FILE COMMAND", 2, measure_seek},
    {"stall", "ENGINE CORE GAME ITERATIONS SCRATCH_FILE", 5, measure_stall},
    {"start", "ENGINE CORE GAME", 3, measure_start},
    {"live", "ENGINE CORE GAME SECONDS FILE all|checks", 6, record_live},
    {"bare-core", "CORE GAME ITERATIONS", 3, run_bare_core},
};

int main(int argc, char **argv)
{
    for (size_t i = 0; i < COUNT_OF(measurements); i++) {
        if (argc == 2 + measurements[i].word_count && strcmp(argv[1], measurements[i].name) == 0) {
            measurements[i].run(argv + 2);
            return EXIT_SUCCESS;
        }
    }
    for (size_t i = 0; i < COUNT_OF(measurements); i++)
        fprintf(stderr, "usage: measure %s %s\n", measurements[i].name, measurements[i].usage);
    return EXIT_FAILURE;
}
