/* Finds an iteration by bisection, and adds up the entries since the nearest stored state. */
#include "runner/draft/rows.h"

enum { ENTRIES_PER_STATE = 256 };

/* Item N is the state before entry (N + 1) * ENTRIES_PER_STATE. */
static control_state state_before(const draft *input, const row_index *index, size_t entry)
{
    const size_t wanted = entry / ENTRIES_PER_STATE;
    const size_t stored = wanted < index->count ? wanted : index->count;
    control_state state = stored > 0 ? index->items[stored - 1] : (control_state){0};
    for (size_t i = stored * ENTRIES_PER_STATE; i < entry; i++)
        control_state_apply(&state, &input->entries.items[i].event);
    return state;
}

void row_index_update(row_index *index, const draft *input, size_t first_changed)
{
    if (index->count > first_changed / ENTRIES_PER_STATE)
        index->count = first_changed / ENTRIES_PER_STATE;
    while (index->count < input->entries.count / ENTRIES_PER_STATE) {
        const control_state next =
            state_before(input, index, (index->count + 1) * ENTRIES_PER_STATE);
        if (!LIST_ADD(index, next))
            return;
    }
}

static uint64_t entry_iteration(const draft *input, size_t i)
{
    return input->entries.items[i].iteration;
}

static uint64_t note_iteration(const draft *input, size_t i)
{
    return input->notes.items[i].iteration;
}

static size_t first_from(const draft *input, size_t count,
                         uint64_t (*iteration_of)(const draft *, size_t), uint64_t iteration)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (iteration_of(input, middle) < iteration)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

size_t draft_first_entry(const draft *input, uint64_t iteration)
{
    return first_from(input, input->entries.count, entry_iteration, iteration);
}

size_t draft_first_note(const draft *input, uint64_t iteration)
{
    return first_from(input, input->notes.count, note_iteration, iteration);
}

static void add_event(input_row *row, const rp_event *event)
{
    const int32_t control = control_of_event(event);
    const control_effect effect =
        control == NO_CONTROL ? EFFECT_NONE : control_effect_of(event, control);
    if (effect == EFFECT_PRESS ||
        (effect == EFFECT_REPEAT && !control_set_has(&row->after.held, control)))
        control_set_put(&row->pressed, control, true);
    control_state_apply(&row->after, event);
}

static void read_row(input_row *row, const draft *input)
{
    row->first_entry = row->end_entry;
    row->first_note = row->end_note;
    row->before = row->after;
    row->pressed = (control_set){0};
    while (row->end_entry < input->entries.count &&
           entry_iteration(input, row->end_entry) == row->iteration)
        add_event(row, &input->entries.items[row->end_entry++].event);
    while (row->end_note < input->notes.count &&
           note_iteration(input, row->end_note) == row->iteration)
        row->end_note++;
}

input_row row_at(const draft *input, const row_index *index, uint64_t iteration)
{
    input_row row = {iteration, .end_entry = draft_first_entry(input, iteration),
                     .end_note = draft_first_note(input, iteration)};
    row.after = state_before(input, index, row.end_entry);
    read_row(&row, input);
    return row;
}

void row_advance(input_row *row, const draft *input)
{
    row->iteration++;
    read_row(row, input);
}
