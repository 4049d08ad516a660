/* What the text in the watch's filter finds: a part of a name, an index, or both. */
#ifndef GUI_WATCH_FILTER_H
#define GUI_WATCH_FILTER_H

#include "gui/watch/values.h"

typedef struct value_filter {
    char text[FIELD_NAME_SIZE + 1]; /* without spaces around it, and with its bracket closed */
    watched_value named;            /* by an index in that text */

    bool has_index; /* as "cars[3].speed" and "496" have */
    uint64_t index;
    char before_index[FIELD_NAME_SIZE], after_index[FIELD_NAME_SIZE];
} value_filter;

void value_filter_parse(value_filter *self, const char *typed, const field_table *table);

/* How many values of a field it finds, from `first` on. */
size_t value_filter_find(const value_filter *self, const field *column, size_t *first);

#endif
