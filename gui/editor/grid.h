/* Where the rows and the columns of the piano roll lie. */
#ifndef GUI_EDITOR_GRID_H
#define GUI_EDITOR_GRID_H

#include "gui/editor/model.h"

enum { ROW_HEIGHT = 20, HEADER_HEIGHT = 38, MAX_GRID_COLUMNS = 96 };

typedef struct grid_column {
    size_t place; /* among all columns */
    int32_t column;
    float x, width;
} grid_column;

typedef struct grid {
    box header, rows;
    float number_width;
    grid_column columns[MAX_GRID_COLUMNS]; /* those in view; the last is that of the notes */
    size_t column_count;
} grid;

/* The width at which all columns are in view. */
float grid_wanted_width(const input_editor *self);

/* Scrolls to what has to be revealed, and by the wheel and the bar. */
grid grid_lay_out(input_editor *self, ui *widgets, box area);

/* Whether there are more columns to the right. */
bool grid_hides_columns(const grid *laid);

/* A short name, for its heading. */
control_words column_words(int32_t column);

static inline box grid_cell(box row, const grid_column *column)
{
    return (box){column->x, row.y, column->width, row.height};
}

#endif
