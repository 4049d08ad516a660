/* A table of named fields: what a state function's visit leaves behind. Keyframes, save games, the
 * header of a recording and the messages between processes are all such tables. */
#ifndef COMMON_FIELDS_H
#define COMMON_FIELDS_H

#include "common/bytes.h"
#include "common/list.h"

enum { MAX_FIELDS = 4096, FIELD_NAME_SIZE = 160, FIELD_VALUE_SIZE = 96 };

typedef enum field_kind {
    FIELD_SIGNED,   /* 8 bytes a value, whatever the game's type */
    FIELD_UNSIGNED, /* the same */
    FIELD_REAL,     /* the same, as a double */
    FIELD_BYTES,    /* 1 byte a value */
    FIELD_TEXT      /* NUL-terminated strings */
} field_kind;

/* A field inside a list, such as "cars[].speed", holds the values of all items in a row. In
 * a list of lists, the inner ones have their length in the name, as in "map[][:32].kind"; or "[?]"
 * where that varies. */
typedef struct field {
    char *name;
    uint64_t name_hash;
    field_kind kind;
    bool checked;
    bool is_watched; /* its values come from a variable, and not from the state function */
    uint32_t width;  /* the length of an array; 0 for single values and arrays of varying length */
    buffer data;
} field;

typedef LIST(field) field_table;

/* Appends an empty field. NULL where memory ran out or the table is full. */
field *fields_add(field_table *table, const char *name, field_kind kind);
field *fields_find(const field_table *table, const char *name);
void fields_clear(field_table *table);

void fields_encode(const field_table *table, buffer *out);

/* The same, with the watched fields of another table after its own. */
void fields_encode_with_watched(const field_table *table, const field_table *other, buffer *out);

/* Whether the names, each with its NUL, include that one. */
bool field_names_include(rp_bytes names, const char *name);

/* Fills an empty table, which must be cleared even after a failure; with NULL it passes over one.
 * False where the bytes are malformed, which also fails the cursor, or where memory ran out. */
bool fields_decode(field_table *table, cursor *in);

/* Finds the value that a name such as "cars[3].speed" or "ram[0x75]" stands for. It makes no
 * difference between "." and "->". */
const field *fields_locate(const field_table *table, const char *name, size_t *index);

/* The size of one value, or 0 for text. */
size_t field_value_size(field_kind kind);
size_t field_value_count(const field *column);

/* The bytes of the next value, with the NUL of a text; none past the end. */
rp_bytes field_take_value(cursor *values, field_kind kind);

/* The value at an index below the count: a number's 64 bits, or a text. */
uint64_t field_bits(const field *column, size_t index);
const char *field_text(const field *column, size_t index);

/* The name and the value at an index, for people. A value past the count is "missing". */
void field_value_name(const field *column, size_t index, char out[FIELD_NAME_SIZE]);
void field_value_text(const field *column, size_t index, char out[FIELD_VALUE_SIZE]);

#endif
