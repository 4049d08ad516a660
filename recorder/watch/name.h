/* The name of something to watch, such as `level.c:game->enemies[].health`. */
#ifndef RECORDER_WATCH_NAME_H
#define RECORDER_WATCH_NAME_H

#include "common/error.h"
#include "common/fields.h"

enum { MAX_WATCHED_NAMES = 1024 };

typedef struct watch_name {
    char file[FIELD_NAME_SIZE];     /* a source file, a library, or "" */
    char variable[FIELD_NAME_SIZE]; /* with its scopes; or a pattern, and then no part follows */
    const char *parts;              /* the rest of the text that was parsed */
} watch_name;

/* The error says what was expected, and does not repeat the text. */
bool watch_name_parse(watch_name *parsed, const char *text, rp_error *error);

bool watch_name_is_pattern(const watch_name *parsed);

typedef enum name_part_kind {
    PART_MEMBER,  /* .name or ->name */
    PART_ELEMENT, /* [3] */
    PART_EACH     /* [] */
} name_part_kind;

typedef struct name_part {
    name_part_kind kind;
    char member[FIELD_NAME_SIZE];
    uint64_t element;
} name_part;

/* Takes the first of the parts, and returns the others; NULL where it is malformed. */
const char *watch_name_take_part(const char *parts, name_part *part);

/* Adds a name to a list, unless that has it. */
bool watch_list_add(string_list *names, const char *text, rp_error *error);

#endif
