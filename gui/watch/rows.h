/* The rows of the watch. They are kept as runs, so that megabytes cost no more than one value. */
#ifndef GUI_WATCH_ROWS_H
#define GUI_WATCH_ROWS_H

#include "gui/watch/values.h"

enum { BYTES_IN_ROW = 8 };

typedef enum run_kind {
    RUN_HEADING,   /* a title, or the name of a memory */
    RUN_PIN,       /* one value, whose field is NULL while the game lacks it */
    RUN_DIFFERING, /* one value */
    RUN_VALUES,    /* a row for each */
    RUN_CHANGED,   /* the same, but `first` is a place in the list of changed indices */
    RUN_MEMORY     /* BYTES_IN_ROW in each row */
} run_kind;

typedef struct row_run {
    run_kind kind;
    const field *of;
    size_t first, count; /* of its values */
    const char *name;    /* of a heading or a pin */
    uint64_t key;        /* by which the next pass finds it again */
    size_t first_row;
} row_run;

typedef struct differing_value {
    watched_value value;
    const char *recorded;
    uint64_t iteration; /* after which the recording has that */
} differing_value;

/* It points into the view and the pins that it was made from. A zeroed one is empty. */
typedef struct row_list {
    LIST(row_run) runs;
    size_t count, pin_count; /* of rows; the pins are the first */
    index_list changed;
    differing_value differing[MAX_FIRST_DIFFERENCES + MAX_FIELD_DIFFERENCES];
    size_t differing_count;
} row_list;

typedef struct watch_row {
    const row_run *run;
    watched_value first;
    size_t count; /* of its values */
} watch_row;

void row_list_make(row_list *self, const watch_view *view, const string_list *pins,
                   const char *filter, bool only_changed);
void row_list_clear(row_list *self);

/* The number is below the count. */
watch_row row_list_at(const row_list *self, size_t number);

/* The name of a row's value, even of a pin that the game lacks. */
void row_value_name(watch_row row, size_t column, char out[FIELD_NAME_SIZE]);

/* NULL where the value is not known to differ from the recording. */
const differing_value *row_list_difference(const row_list *self, watched_value value);

#endif
