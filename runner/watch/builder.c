/* Keeps a layout within its limits, and joins near variables into one copy. */
#include "runner/watch/builder.h"

#include "common/error.h"
#include "common/text.h"

#include <dwarf.h>
#include <stdlib.h>

/* A gap is less than a page, so all of it can be read where both of its sides can. */
enum { LARGEST_GAP = 2048, WORD_BITS = 64 };

static void require_memory(layout_builder *self, bool has_memory)
{
    if (!has_memory)
        error_no_memory(&self->layout->error);
}

static void count_size(layout_builder *self, uint64_t *total, uint64_t size, uint64_t repeats)
{
    if (size > MAX_WATCHED_SIZE || repeats > MAX_WATCHED_SIZE ||
        (*total += size * repeats) > MAX_WATCHED_SIZE)
        error_set(&self->layout->error, RP_BAD_USAGE,
                  "that is more than the limit of %d MiB, where a number has 8 bytes; name the "
                  "parts that matter",
                  (int)(MAX_WATCHED_SIZE / MIB));
}

static size_t find_field(const watch_layout *layout, const char *name)
{
    size_t index = 0;
    while (index < layout->fields.count && strcmp(layout->fields.items[index].name, name) != 0)
        index++;
    return index;
}

uint32_t builder_add_field(layout_builder *self, const char *name, field_kind kind, bool is_removed)
{
    watch_layout *layout = self->layout;
    watch_field added = {.kind = kind, .is_removed = is_removed};
    text_copy(added.name, sizeof added.name, name);
    for (size_t count = 2, found; (found = find_field(layout, added.name)) < layout->fields.count;
         count++) {
        if (found < self->earlier_fields)
            return NO_FIELD;
        text_format(added.name, sizeof added.name, "%.*s#%zu",
                    (int)(FIELD_NAME_SIZE - sizeof "#4096"), name, count);
    }
    if (layout->fields.count == MAX_FIELDS)
        error_set(&layout->error, RP_BAD_USAGE,
                  "that is more than the limit of %d fields, where an array is one", MAX_FIELDS);
    else
        require_memory(self, LIST_ADD(&layout->fields, added));
    return builder_has_failed(self) ? NO_FIELD : (uint32_t)layout->fields.count - 1;
}

size_t builder_add_step(layout_builder *self, watch_step step, uint64_t repeats)
{
    const bool is_block = step.kind == STEP_BYTES || step.kind == STEP_TEXT;
    if (step.field != NO_FIELD)
        count_size(self, &self->value_size, is_block ? step.size : sizeof(uint64_t), repeats);
    step.end = (uint32_t)self->layout->steps.count + 1;
    require_memory(self, LIST_ADD(&self->layout->steps, step));
    return self->layout->steps.count - 1;
}

/* The bytes that it uses of its block. */
static uint64_t extent(const watch_step *step)
{
    switch (step->kind) {
    case STEP_ARRAY:
        return step->size * step->count;
    case STEP_POINTER:
    case STEP_C_STRING:
        return sizeof(void *);
    case STEP_STRING:
    case STEP_VECTOR:
        return 2 * sizeof(void *);
    default:
        return step->size;
    }
}

/* Only the bytes that its steps use are read of what it points to. */
static void narrow_target(watch_step *steps, size_t index)
{
    watch_step *pointer = &steps[index];
    uint64_t start = index + 1 < pointer->end ? UINT64_MAX : 0;
    uint64_t end = index + 1 < pointer->end ? 0 : 1;
    for (size_t i = index + 1; i < pointer->end; i = steps[i].end) {
        start = steps[i].offset < start ? steps[i].offset : start;
        end = steps[i].offset + extent(&steps[i]) > end ? steps[i].offset + extent(&steps[i]) : end;
    }
    for (size_t i = index + 1; i < pointer->end; i = steps[i].end)
        steps[i].offset -= start;
    pointer->start = start;
    pointer->size = end - start;
}

void builder_close_step(layout_builder *self, size_t index, uint64_t repeats)
{
    watch_layout *layout = self->layout;
    if (builder_has_failed(self))
        return;
    watch_step *step = &layout->steps.items[index];
    step->end = (uint32_t)layout->steps.count;
    if (step->end == index + 1 && step->field == NO_FIELD) {
        layout->steps.count--;
    } else if (step->kind == STEP_POINTER) {
        narrow_target(layout->steps.items, index);
        count_size(self, &self->read_size, step->size, repeats);
    }
}

/* Of two names for one value, the first is kept. */
static void insert_enumerator(layout_builder *self, watch_step *step, uint64_t value,
                              const char *name)
{
    watch_layout *layout = self->layout;
    const enumerator added = {value, (uint32_t)layout->names.size, (uint32_t)strlen(name) + 1};
    require_memory(self, LIST_RESERVE(&layout->enumerators, layout->enumerators.count + 1));
    if (builder_has_failed(self))
        return;
    enumerator *known = layout->enumerators.items + step->start;
    size_t place = step->count;
    while (place > 0 && known[place - 1].value > value)
        place--;
    if (place > 0 && known[place - 1].value == value)
        return;
    memmove(known + place + 1, known + place, (step->count - place) * sizeof *known);
    known[place] = added;
    step->count++;
    layout->enumerators.count++;
    put_text(&layout->names, name);
}

void builder_add_enumerators(layout_builder *self, Dwarf_Die type, watch_step *step)
{
    const uint64_t mask = UINT64_MAX >> (WORD_BITS - step->bit_count);
    step->start = self->layout->enumerators.count;
    Dwarf_Die child;
    for (int end = dwarf_child(&type, &child); !end; end = dwarf_siblingof(&child, &child)) {
        Dwarf_Attribute attribute;
        uint64_t value;
        const char *name = dwarf_diename(&child);
        if (!name || dwarf_formudata(dwarf_attr(&child, DW_AT_const_value, &attribute), &value))
            continue;
        if (value <= mask || (value | mask) == UINT64_MAX) /* or it does not fit the bit-field */
            insert_enumerator(self, step, value & mask, name);
    }
}

static void assemble_piece(layout_builder *self, const variable_piece *piece, uint64_t place,
                           uint64_t size)
{
    watch_layout *layout = self->layout;
    const bool is_number = piece->kind != PIECE_IN_MEMORY && !piece->bytes.data;
    const rp_bytes constant =
        is_number ? (rp_bytes){(const uint8_t *)&piece->bias, sizeof piece->bias} : piece->bytes;
    size = piece->kind != PIECE_IN_MEMORY && constant.size < size ? constant.size : size;
    if (piece->kind == PIECE_CONSTANT)
        memcpy(layout->constants.data + place, constant.data, size);
    else
        require_memory(self, LIST_ADD(&layout->copies, ((watch_copy){piece->address, place, size,
                                                                     piece->scale, piece->bias})));
}

/* Gives a variable that is not in one piece of memory its own part of the image. */
static uint64_t assemble(layout_builder *self, const variable_location *location, uint64_t size)
{
    buffer *constants = &self->layout->constants;
    const uint64_t place = constants->size;
    count_size(self, &self->read_size, size, 1);
    uint8_t *bytes = builder_has_failed(self) ? NULL : buffer_extend(constants, size);
    if (!bytes)
        return 0;
    memset(bytes, 0, size);
    for (size_t i = 0; i < location->pieces.count; i++) {
        const variable_piece *piece = &location->pieces.items[i];
        if (piece->offset + piece->size <= size)
            assemble_piece(self, piece, place + piece->offset,
                           piece->size ? piece->size : size - piece->offset);
    }
    return place;
}

void builder_place_variable(layout_builder *self, size_t first, const variable_location *location,
                            uint64_t size)
{
    watch_layout *layout = self->layout;
    if (builder_has_failed(self) || first == layout->steps.count)
        return;
    const variable_piece *piece = location->pieces.items;
    const bool is_whole = piece->kind == PIECE_IN_MEMORY && piece->size == 0;
    for (size_t i = first; i < layout->steps.count; i = layout->steps.items[i].end) {
        const watch_step *step = &layout->steps.items[i];
        size = step->offset + extent(step) > size ? step->offset + extent(step) : size;
    }
    const uint64_t start = is_whole ? piece->address : assemble(self, location, size);
    for (size_t i = first; i < layout->steps.count; i = layout->steps.items[i].end) {
        watch_step *step = &layout->steps.items[i];
        step->offset += start;
        if (step->kind <= STEP_REAL)
            step->is_single = layout->fields.items[step->field].is_single = true;
        if (!is_whole)
            continue;
        require_memory(self, LIST_ADD(&self->addressed, i));
        count_size(self, &self->read_size, extent(step), 1);
    }
}

static int compare_addresses(const void *first, const void *second, void *steps)
{
    const uint64_t left = ((const watch_step *)steps)[*(const size_t *)first].offset;
    const uint64_t right = ((const watch_step *)steps)[*(const size_t *)second].offset;
    return (left > right) - (left < right);
}

/* Each copy costs a system call. */
static void join_copies(layout_builder *self)
{
    watch_layout *layout = self->layout;
    watch_copy *copy = NULL;
    qsort_r(self->addressed.items, self->addressed.count, sizeof(size_t), compare_addresses,
            layout->steps.items);
    for (size_t i = 0; i < self->addressed.count; i++) {
        watch_step *step = &layout->steps.items[self->addressed.items[i]];
        if (!copy || step->offset > copy->address + copy->size + LARGEST_GAP) {
            const watch_copy next = {step->offset, .place = layout->image_size};
            require_memory(self, LIST_ADD(&layout->copies, next));
            if (builder_has_failed(self))
                return;
            copy = &layout->copies.items[layout->copies.count - 1];
        }
        const uint64_t size = step->offset + extent(step) - copy->address;
        copy->size = size > copy->size ? size : copy->size;
        layout->image_size = copy->place + copy->size;
        step->offset += copy->place - copy->address;
    }
}

void builder_finish(layout_builder *self)
{
    watch_layout *layout = self->layout;
    require_memory(self, !layout->names.failed && !layout->constants.failed);
    layout->image_size = layout->constants.size;
    if (!builder_has_failed(self) && self->addressed.count > 0)
        join_copies(self);
    free(self->addressed.items);
}
