/* The files in which a name is looked up: the library that it gives, or else the program and those
 * libraries that are the game's own. */
#ifndef RUNNER_WATCH_SEARCHED_FILES_H
#define RUNNER_WATCH_SEARCHED_FILES_H

#include "recorder/watch/name.h"
#include "recorder/watch/question.h"
#include "runner/debug_info/types.h"

typedef struct searched_files {
    debug_indexes indexes;
    LIST(uint64_t) biases; /* one for each */
    bool is_named_library;

    /* It holds those variables of its libraries that it uses itself. NULL in the VM. */
    const debug_index *program;
    uint64_t program_bias;
} searched_files;

/* Fills a zeroed one, with no file where the name's library is not loaded. False where memory ran
 * out. */
bool searched_files_open(searched_files *files, const watch_question *question,
                         const watch_name *name);
void searched_files_clear(searched_files *files);

#endif
