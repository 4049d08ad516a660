/* Turns the game's memory into the values of fields, by the steps of a layout. */
#ifndef RECORDER_WATCH_MEMORY_READER_H
#define RECORDER_WATCH_MEMORY_READER_H

#include "recorder/watch/layout.h"

/* A zeroed one with a layout is ready. */
typedef struct memory_reader {
    watch_layout layout;
    LIST(buffer *) outputs; /* for each of the layout's fields; the owner sets them */
    LIST(buffer) blocks;    /* the image, and then one for each depth of pointers */

    /* Where it is not NULL, each field's number gets a hash of what follows the NUL of its texts.
     */
    uint64_t *tail_hashes;

    /* Of the last reading. */
    uint64_t room;      /* the bytes that it could still have read through pointers */
    uint32_t too_large; /* a field of a vector that did not fit, or NO_FIELD */
    int failure;        /* an error number where a variable could not be read, or 0 */
} memory_reader;

/* Appends to the outputs. It never touches the game's memory itself, and so cannot crash. */
void memory_reader_read(memory_reader *self);

void memory_reader_clear(memory_reader *self);

#endif
