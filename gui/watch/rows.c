/* Lists the pins, the values that differ, and then what the filter finds. */
#include "gui/watch/rows.h"

#include "common/hash.h"
#include "common/text.h"
#include "gui/watch/filter.h"
#include "recorder/checks/expected_value.h"

#include <stdlib.h>

/* The order of the list. Single values come first, or they would be lost among thousands. */
typedef enum field_shape { SHAPE_SINGLE, SHAPE_SEVERAL, SHAPE_MEMORY, SHAPE_COUNT } field_shape;

static field_shape shape_of(const field *column)
{
    if (field_is_memory(column))
        return SHAPE_MEMORY;
    return strstr(column->name, "[]") || field_value_count(column) > 1 ? SHAPE_SEVERAL
                                                                       : SHAPE_SINGLE;
}

/* Where memory runs out, rows are missing from one pass. */
static void add_run(row_list *self, row_run run)
{
    const size_t in_row = run.kind == RUN_MEMORY ? BYTES_IN_ROW : 1;
    run.first_row = self->count;
    if (run.count > 0 && LIST_ADD(&self->runs, run))
        self->count += (run.count + in_row - 1) / in_row;
}

static void add_heading(row_list *self, const char *name, const field *memory)
{
    add_run(self, (row_run){RUN_HEADING, memory, .count = 1, .name = name});
}

static void add_pins(row_list *self, const field_table *table, const string_list *pins)
{
    for (size_t i = 0; i < pins->count; i++) {
        const char *name = pins->items[i];
        const watched_value value = value_named(table, name);
        add_run(self, (row_run){RUN_PIN, value.of, value.index, 1, name, .key = ~hash_text(name)});
    }
    self->pin_count = self->count;
}

static void note_differences(row_list *self, const field_table *table,
                             const field_difference *listed, size_t count, uint64_t iteration)
{
    for (size_t i = 0; i < count; i++) {
        const watched_value value = value_named(table, listed[i].name);
        if (value.of && !row_list_difference(self, value))
            self->differing[self->differing_count++] =
                (differing_value){value, listed[i].recorded, iteration};
    }
}

static void add_differing(row_list *self)
{
    add_heading(self, "Different from the recording", NULL);
    for (size_t i = 0; i < self->differing_count; i++) {
        const watched_value value = self->differing[i].value;
        add_run(self, (row_run){RUN_DIFFERING, value.of, value.index, 1,
                                .key = hash_pair(value.of->name_hash, value.index)});
    }
    add_heading(self, "All values", NULL);
}

static void add_field(row_list *self, const watch_view *view, const field *column,
                      const value_filter *filter, bool only_changed)
{
    row_run run = {RUN_VALUES, column, .key = column->name_hash};
    run.count = value_filter_find(filter, column, &run.first);
    if (only_changed) {
        const size_t start = self->changed.count;
        values_list_changed((watched_value){column, run.first}, run.count,
                            field_before(view, column), &self->changed);
        run = (row_run){RUN_CHANGED, column, start, self->changed.count - start, .key = run.key};
    } else if (field_is_memory(column) && run.count > 1) {
        add_heading(self, column->name, column);
        run.kind = RUN_MEMORY;
    }
    add_run(self, run);
}

void row_list_make(row_list *self, const watch_view *view, const string_list *pins,
                   const char *filter, bool only_changed)
{
    const field_table *table = view->fields;
    self->runs.count = self->changed.count = self->count = self->differing_count = 0;
    add_pins(self, table, pins);
    if (view->failure) {
        const divergence *first = &view->failure->first;
        note_differences(self, table, first->watched.fields, first->watched.count,
                         first->watched.iteration);
        note_differences(self, table, first->fields, first->field_count, first->fields_iteration);
    }

    value_filter parsed;
    value_filter_parse(&parsed, filter, table);
    if (self->differing_count > 0 && !*parsed.text && !only_changed)
        add_differing(self);
    for (field_shape shape = 0; table && shape < SHAPE_COUNT; shape++) {
        for (size_t i = 0; i < table->count; i++) {
            if (shape_of(&table->items[i]) == shape)
                add_field(self, view, &table->items[i], &parsed, only_changed);
        }
    }
}

void row_list_clear(row_list *self)
{
    free(self->runs.items);
    free(self->changed.items);
    *self = (row_list){0};
}

watch_row row_list_at(const row_list *self, size_t number)
{
    const row_run *run = &self->runs.items[self->runs.count - 1];
    while (run->first_row > number)
        run--;
    const size_t step = number - run->first_row;
    if (run->kind == RUN_HEADING)
        return (watch_row){run, .count = 0};
    if (run->kind == RUN_CHANGED)
        return (watch_row){run, {run->of, self->changed.items[run->first + step]}, 1};
    if (run->kind != RUN_MEMORY)
        return (watch_row){run, {run->of, run->first + step}, 1};
    const size_t left = run->count - step * BYTES_IN_ROW;
    return (watch_row){
        run, {run->of, step * BYTES_IN_ROW}, left < BYTES_IN_ROW ? left : BYTES_IN_ROW};
}

void row_value_name(watch_row row, size_t column, char out[FIELD_NAME_SIZE])
{
    if (row.run->kind == RUN_PIN)
        text_copy(out, FIELD_NAME_SIZE, row.run->name);
    else
        expected_value_name(row.first.of, row.first.index + column, out);
}

const differing_value *row_list_difference(const row_list *self, watched_value value)
{
    for (size_t i = 0; i < self->differing_count; i++) {
        const differing_value *found = &self->differing[i];
        if (found->value.of == value.of && found->value.index == value.index)
            return found;
    }
    return NULL;
}
