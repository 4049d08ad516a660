/* Names the places in a program or a library by function, source file and line. */
#ifndef RUNNER_BACKTRACE_CODE_FILE_H
#define RUNNER_BACKTRACE_CODE_FILE_H

#include "recorder/checks/verdict.h"
#include "runner/debug_info/debug_file.h"

typedef struct code_file {
    const char *path;
    Dwfl *files;
    Dwfl_Module *module; /* NULL where the file cannot be read */
} code_file;

/* The path has to last until it is closed. A file that cannot be read has only offsets. */
code_file code_file_open(const char *path);
void code_file_close(code_file *self);

/* Appends the frame of an offset in the file, after those of the functions that are inlined there.
 */
void code_file_add_frames(const code_file *self, uint64_t offset, backtrace_list *out);

/* The same without the debug information, which takes time to read. */
void code_file_add_symbol(const code_file *self, uint64_t offset, backtrace_list *out);

#endif
