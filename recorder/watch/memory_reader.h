/* Turns the game's memory into the values of fields, by the steps of a layout. */
#ifndef RECORDER_WATCH_MEMORY_READER_H
#define RECORDER_WATCH_MEMORY_READER_H

#include "recorder/watch/layout.h"

/* What follows the NUL in a field's arrays of char. */
typedef struct text_tail {
    uint64_t hash;
    bool has_numbers; /* bytes that no earlier text would have left there */
} text_tail;

/* A zeroed one with a layout is ready. */
typedef struct memory_reader {
    watch_layout layout;
    LIST(buffer *) outputs; /* for each of the layout's fields; the owner sets them */
    uint64_t *numbers;      /* the same, which a single number gets in place of an output */
    LIST(buffer) blocks;    /* the image, and then one for each depth of pointers */

    text_tail *tails; /* for each of the layout's fields, where the owner wants them; or NULL */

    /* Of the last reading. */
    uint64_t room;      /* the bytes that it could still have read through pointers */
    uint32_t too_large; /* the field of a vector or a string that did not fit, or NO_FIELD */
    int failure;        /* an error number where a variable could not be read, or 0 */
} memory_reader;

/* The first copies the variables, and the second then appends to the outputs. Neither touches the
 * game's memory itself, and so they cannot crash. */
bool memory_reader_copy(memory_reader *self);
void memory_reader_run(memory_reader *self);

void memory_reader_clear(memory_reader *self);

#endif
