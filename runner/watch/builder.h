/* Puts a layout together from steps, and works out which bytes it has to copy. */
#ifndef RUNNER_WATCH_BUILDER_H
#define RUNNER_WATCH_BUILDER_H

#include "recorder/watch/layout.h"
#include "runner/debug_info/location.h"

/* One with a zeroed layout is ready. A failure sticks, in the layout's error. */
typedef struct layout_builder {
    watch_layout *layout;
    size_t earlier_fields;  /* that other names than the present one have given */
    uint64_t value_size;    /* of the values of all steps so far */
    uint64_t read_size;     /* of what they read through pointers */
    LIST(size_t) addressed; /* the steps at the top whose offset is still an address */
} layout_builder;

static inline bool builder_has_failed(const layout_builder *self)
{
    return self->layout->error.status != RP_OK;
}

/* Its number, or NO_FIELD where an earlier name has given it already. Namesakes within one name get
 * "#2" and so on. */
uint32_t builder_add_field(layout_builder *self, const char *name, field_kind kind,
                           bool is_removed);

/* `repeats` is how often it runs in an iteration. Those that follow one that has steps inside it
 * are inside it, until it is closed with the index that this returns. */
size_t builder_add_step(layout_builder *self, watch_step step, uint64_t repeats);
void builder_close_step(layout_builder *self, size_t index, uint64_t repeats);

/* Gives a step the names of an enum's values. */
void builder_add_enumerators(layout_builder *self, Dwarf_Die type, watch_step *step);

/* Says where the variable is, in which the steps from `first` on have their offsets. */
void builder_place_variable(layout_builder *self, size_t first, const variable_location *location,
                            uint64_t size);

/* Completes the layout, and frees the builder's own memory. */
void builder_finish(layout_builder *self);

#endif
