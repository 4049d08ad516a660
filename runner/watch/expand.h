/* Turns a variable, or the part of it that a name selects, into fields and their steps. */
#ifndef RUNNER_WATCH_EXPAND_H
#define RUNNER_WATCH_EXPAND_H

#include "runner/watch/builder.h"
#include "runner/watch/lookup.h"

/* What has come of one name so far. A zeroed one with the first two members is ready. */
typedef struct expansion {
    layout_builder *builder;
    const debug_indexes *indexes;
    const variable_location *location; /* of the variable that is being expanded */

    size_t field_count;
    size_t address_count;
    size_t omission_count;               /* of parts that are neither fields nor addresses */
    char omissions[2 * FIELD_NAME_SIZE]; /* the first of those, each with its reason */
    rp_error mistake;                    /* in the name's parts */
} expansion;

/* A pointer is followed only where it is named, and not where a pattern has found it. */
void expand_variable(expansion *self, found_variable *variable, const watch_name *name);

#endif
