/* The model of a draft: a plain table of what a game sees in each iteration. */
#ifndef TEST_RUNNER_DRAFT_TABLE_H
#define TEST_RUNNER_DRAFT_TABLE_H

#include "runner/draft/edits.h"

enum { TABLE_ROWS = 400, TABLE_COLUMNS = 5 };

extern const int32_t table_controls[TABLE_COLUMNS];

typedef enum cell { CELL_OFF, CELL_TAPPED, CELL_HELD } cell;

typedef struct table_row {
    cell cells[TABLE_COLUMNS];
    int32_t x, y;
    int32_t extra_x; /* the relative motion so far, less the position */
    int32_t axis;
    int32_t mark_count;
} table_row;

typedef struct table {
    size_t length;
    table_row rows[TABLE_ROWS];
} table;

/* Plays the draft into the snapshot that a game gets. Returns NULL, or what no real input does. */
const char *table_of_draft(table *self, const draft *input);

void table_set(table *self, row_range rows, size_t column, bool is_held);
void table_move(table *self, row_range rows, int32_t x, int32_t y);
void table_insert(table *self, size_t row, size_t count);
void table_delete(table *self, row_range rows);

#endif
