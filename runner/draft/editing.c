/* Applies splices, and keeps them in order. */
#include "runner/draft/editing.h"

#include "recorder/session/start.h"

#include <stdlib.h>

/* Its replays are of files in other folders, from which the game's data would not be found. */
bool editing_open(editing *self, const char *path, rp_error *error)
{
    self->first_changed = NOTHING_CHANGED;
    if (!draft_load(&self->input, &self->base, path, error))
        return false;
    if (self->input.length == 0)
        return error_set(error, RP_BAD_FILE, "%s: it has no iteration to edit", path);
    row_index_update(&self->index, &self->input, 0);
    return ((self->base.is_script || start_find_moved_game(&self->base.header, path)) &&
            origin_identify(&self->base)) ||
           error_no_memory(error);
}

static void drop_steps_from(editing *self, size_t first)
{
    while (self->steps.count > first)
        draft_clear(&self->steps.items[--self->steps.count].added);
}

void editing_clear(editing *self)
{
    drop_steps_from(self, 0);
    free(self->steps.items);
    free(self->index.items);
    draft_clear(&self->input);
    origin_clear(&self->base);
}

splice editing_splice(const editing *self, uint64_t first, uint64_t end)
{
    const size_t first_entry = draft_first_entry(&self->input, first);
    return (splice){first, first_entry, draft_first_entry(&self->input, end) - first_entry,
                    .first_note = draft_first_note(&self->input, end)};
}

/* Items of any size, with room for those that come. */
typedef struct item_range {
    void *items;
    size_t first, count;
} item_range;

/* Exchanges a range of a list of `*total` items with all of another list. */
static void exchange(item_range range, size_t *total, void *others, size_t other_count, size_t size)
{
    if (range.count == 0 && other_count == 0)
        return;
    uint8_t *place = (uint8_t *)range.items + range.first * size;
    uint8_t *other = others;
    const size_t common = (range.count < other_count ? range.count : other_count) * size;
    for (size_t i = 0; i < common; i++) {
        const uint8_t byte = place[i];
        place[i] = other[i];
        other[i] = byte;
    }
    memcpy(other + common, place + common, range.count * size - common);
    if (range.count != other_count)
        memmove(place + other_count * size, place + range.count * size,
                (*total - range.first - range.count) * size);
    memcpy(place + common, other + common, other_count * size - common);
    *total = *total - range.count + other_count;
}

/* The room for this was made when the step was committed, and lists never shrink. */
static void apply(editing *self, splice *step)
{
    draft *input = &self->input;
    draft *added = &step->added;
    const size_t entry_count = added->entries.count;
    const size_t note_count = added->notes.count;
    exchange((item_range){input->entries.items, step->first_entry, step->entry_count},
             &input->entries.count, added->entries.items, entry_count, sizeof(input_entry));
    exchange((item_range){input->notes.items, step->first_note, step->note_count},
             &input->notes.count, added->notes.items, note_count, sizeof(draft_note));
    added->entries.count = step->entry_count;
    added->notes.count = step->note_count;
    step->entry_count = entry_count;
    step->note_count = note_count;

    const uint64_t shift = (uint64_t)step->shift;
    for (size_t i = step->first_entry + entry_count; shift && i < input->entries.count; i++)
        input->entries.items[i].iteration += shift;
    for (size_t i = step->first_note + note_count; shift && i < input->notes.count; i++)
        input->notes.items[i].iteration += shift;
    input->length += shift;
    step->shift = -step->shift;

    row_index_update(&self->index, input, step->first_entry);
    if (step->iteration < self->first_changed)
        self->first_changed = step->iteration;
}

static bool are_same(const input_entry *first, const input_entry *second)
{
    return first->iteration == second->iteration && first->lag_ms == second->lag_ms &&
           first->offset_us == second->offset_us &&
           memcmp(&first->event, &second->event, sizeof first->event) == 0;
}

/* Finds the first iteration that really changes. False where none does. */
static bool find_first_change(const editing *self, splice *change)
{
    const draft *added = &change->added;
    if (change->shift || change->note_count || added->notes.count)
        return true;
    for (size_t i = 0; i < change->entry_count || i < added->entries.count; i++) {
        const input_entry *old =
            i < change->entry_count ? &self->input.entries.items[change->first_entry + i] : NULL;
        const input_entry *now = i < added->entries.count ? &added->entries.items[i] : NULL;
        if (old && now && are_same(old, now))
            continue;
        change->iteration = old ? old->iteration : UINT64_MAX;
        if (now && now->iteration < change->iteration)
            change->iteration = now->iteration;
        return true;
    }
    return false;
}

static bool make_room(editing *self, splice *change)
{
    draft *input = &self->input;
    draft *added = &change->added;
    return !added->failed && LIST_RESERVE(&self->steps, self->done_count + 1) &&
           LIST_RESERVE(&input->entries, input->entries.count + added->entries.count) &&
           LIST_RESERVE(&input->notes, input->notes.count + added->notes.count) &&
           LIST_RESERVE(&added->entries, change->entry_count) &&
           LIST_RESERVE(&added->notes, change->note_count);
}

bool editing_commit(editing *self, splice *change)
{
    const bool has_room = make_room(self, change);
    if (!has_room || !find_first_change(self, change)) {
        draft_clear(&change->added);
        return has_room;
    }
    drop_steps_from(self, self->done_count);
    self->steps.items[self->steps.count++] = *change;
    editing_redo(self);
    return true;
}

uint64_t editing_undo(editing *self)
{
    if (self->done_count == 0)
        return NOTHING_CHANGED;
    splice *step = &self->steps.items[--self->done_count];
    apply(self, step);
    return step->iteration;
}

uint64_t editing_redo(editing *self)
{
    if (self->done_count == self->steps.count)
        return NOTHING_CHANGED;
    splice *step = &self->steps.items[self->done_count++];
    apply(self, step);
    return step->iteration;
}
