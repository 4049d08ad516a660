/* Command-line flags, each described once in a table: for parsing, for help and for the manual. */
#ifndef COMMON_FLAGS_H
#define COMMON_FLAGS_H

#include "common/error.h"
#include "common/list.h"

typedef struct optional_number {
    bool given;
    uint64_t value;
} optional_number;

/* What a flag's member is. */
typedef enum flag_kind {
    FLAG_SWITCH, /* bool */
    FLAG_PATH,   /* const char *, pointing into argv */
    FLAG_TEXT,   /* the same; it must be UTF-8 */
    FLAG_NUMBER, /* optional_number */
    FLAG_LIST    /* string_list of UTF-8, with an item for each use */
} flag_kind;

/* A table ends with an entry that has no name. */
typedef struct flag {
    const char *name;
    flag_kind kind;
    size_t offset; /* of its member in the struct that the table fills in */
    const char *value_name;
    const char *help;
    char letter;
    uint64_t lowest, highest; /* of a number; a highest of 0 is no limit */
} flag;

/* The flag of that name, or NULL. */
const flag *flag_find(const flag *table, const char *name);

/* Stores a flag's value, which is NULL for a switch. */
bool flag_assign(const flag *described, void *options, const char *value, rp_error *error);

bool flag_is_given(const flag *described, const void *options);

static inline uint64_t number_or(optional_number number, uint64_t fallback)
{
    return number.given ? number.value : fallback;
}

#endif
