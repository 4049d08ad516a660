/* The saves in a keyframe's system table. In a recording, a keyframe leaves out the bytes of a save
 * that an earlier one holds, and refers to that one. */
#ifndef RECORDER_SEEK_KEYFRAME_SAVES_H
#define RECORDER_SEEK_KEYFRAME_SAVES_H

#include "common/fields.h"

typedef struct keyframe_save {
    uint64_t size, hash;
    uint64_t stored_at;   /* the position of the keyframe with its bytes; 0 for the one at hand */
    const uint8_t *bytes; /* in the table, or NULL where they are elsewhere */
} keyframe_save;

typedef LIST(keyframe_save) keyframe_saves;

/* Replaces a list with the saves of a table. False where they are malformed, or memory ran out. */
bool keyframe_saves_list(const field_table *table, keyframe_saves *saves);

/* A save with the same contents, or NULL. */
const keyframe_save *keyframe_saves_find(const keyframe_saves *saves, const keyframe_save *wanted);

/* Makes the table that a list was taken from refer to the saves that have been given a `stored_at`
 * since, of which there must be one that is not empty. False where memory ran out. */
bool keyframe_saves_refer(field_table *table, const keyframe_saves *saves);

/* Gives a table the bytes of all its saves, in a row, in place of its references. It takes the
 * buffer over. False where memory ran out. */
bool keyframe_saves_fill(field_table *table, buffer *bytes);

/* Leaves only the names and sizes. */
void keyframe_saves_drop(field_table *table);

#endif
