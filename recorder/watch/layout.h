/* Where the values of watched variables lie in one run. The parent process makes it from the debug
 * information, so that the game's process needs to know nothing of that. */
#ifndef RECORDER_WATCH_LAYOUT_H
#define RECORDER_WATCH_LAYOUT_H

#include "common/fields.h"
#include "common/units.h"

#include <reprise/state.h>

#define MAX_WATCHED_SIZE (16 * MIB) /* of the bytes that an iteration reads, and of its values */
#define NO_FIELD UINT32_MAX

/* The bytes of a step start at its offset in a block. At the top, that block is the image. */
typedef enum step_kind {
    /* Each of these adds to its field from `size` bytes. */
    STEP_SIGNED,
    STEP_UNSIGNED,
    STEP_REAL,
    STEP_ENUM, /* an integer, by `count` enumerators from `start` on, sorted by value */
    STEP_BYTES,
    STEP_TEXT,

    STEP_C_STRING, /* a pointer to a text */
    STEP_STRING,   /* the same, followed by its length */

    /* Each of these runs the steps inside it, on blocks of `size` bytes. */
    STEP_ARRAY,   /* `count` of them, in place */
    STEP_POINTER, /* one, `start` bytes past where it points. Its field says whether it is NULL. */
    STEP_VECTOR   /* those between two pointers. Its field is their number. */
} step_kind;

typedef struct watch_step {
    uint32_t kind;
    uint32_t field;               /* or NO_FIELD */
    uint32_t end;                 /* the first step that is not inside this one */
    uint8_t first_bit, bit_count; /* of an integer */
    bool is_signed;               /* of an enum */
    bool is_repeated; /* its fields have values for other items, so it has to add some too */
    bool is_single;   /* as its field is */
    uint64_t offset, size, count, start;
} watch_step;

typedef struct watch_field {
    char name[FIELD_NAME_SIZE];
    uint32_t kind;   /* a field_kind */
    bool is_removed; /* by the compiler, so no step has it */
    bool is_single;  /* it is one number in every iteration, as most are */
} watch_field;

typedef struct enumerator {
    uint64_t value;
    uint32_t name, size; /* in the layout's names, with its NUL */
} enumerator;

/* Bytes of the game that are copied into the image. A compiler may keep a variable of only two
 * values in one byte, which is then multiplied by a scale other than 0, and added to the bias. */
typedef struct watch_copy {
    uint64_t address, place, size;
    uint64_t scale, bias;
} watch_copy;

typedef struct watch_layout {
    LIST(watch_field) fields;
    LIST(watch_step) steps;
    LIST(enumerator) enumerators;
    buffer names;
    LIST(watch_copy) copies;
    buffer constants; /* what the image starts with */
    uint64_t image_size;

    string_list warnings;
    string_list waiting; /* the names whose library is not loaded */
    rp_error error;
} watch_layout;

/* The state function with which it passes between processes. */
void watch_layout_visit(void *user, rp_state *state);

void watch_layout_clear(watch_layout *layout);

#endif
