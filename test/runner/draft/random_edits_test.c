/* Seeded edits of seeded input, against the table that the same edits give. */
#include "common/hash.h"
#include "runner/draft/draft_history.h"
#include "test/runner/draft/table.h"

#include <greatest.h>

enum { SEED_COUNT = 200, EDIT_COUNT = 40, LONGEST_RANGE = 6, LONGEST_START = 150 };

typedef struct trial {
    uint64_t seed, draws;
    editing edited;
    table expected, found;
    draft before;
} trial;

static int32_t draw(trial *self, uint64_t limit)
{
    return (int32_t)(hash_pair(self->seed, self->draws++) % limit);
}

static rp_event random_event(trial *self, const control_state *state)
{
    const int32_t control = table_controls[draw(self, TABLE_COLUMNS)];
    const int32_t x = draw(self, 50);
    const rp_event others[] = {
        {RP_EVENT_MOUSE_MOVE, .x = x, .y = x / 2, .dx = x - state->x + draw(self, 2)},
        {RP_EVENT_MOUSE_MOVE, .x = x, .y = 1, .dx = x - state->x},
        {RP_EVENT_WHEEL, .dy = x},
        {RP_EVENT_TEXT, .text = "pasted"},
        {RP_EVENT_FOCUS, .value = x % 2},
        {RP_EVENT_PAD_PLUG, .pad = 1, .value = x % 2},
        {RP_EVENT_JOYSTICK_AXIS, .value = x},
        {.type = RP_EVENT_JOYSTICK_UNPLUG},
    };
    if (draw(self, 3) == 0)
        return others[draw(self, COUNT_OF(others))];
    const bool is_held = control_set_has(&state->held, control);
    if (control < RP_KEY_COUNT && is_held && draw(self, 2))
        return (rp_event){RP_EVENT_KEY_REPEAT, .code = control};
    return control_event(control, !is_held);
}

static void fill(trial *self)
{
    draft *input = &self->edited.input;
    control_state state = {0};
    input->base = &self->edited.base;
    input->length = 1 + (uint64_t)draw(self, LONGEST_START);
    const uint64_t most_events = 2 + (uint64_t)draw(self, 10);
    for (uint64_t row = 0; row < input->length; row++) {
        if (draw(self, 5) == 0)
            draft_add(input, &(input_entry){row, .lag_ms = 3});
        input_entry entry = {.iteration = row};
        for (int32_t count = draw(self, most_events); count > 0; count--) {
            entry.offset_us += (uint32_t)draw(self, 2) * 1000;
            entry.event = random_event(self, &state);
            draft_add(input, &entry);
            control_state_apply(&state, &entry.event);
            if (entry.event.code != RP_KEY_A || entry.event.type == RP_EVENT_KEY_UP)
                continue;
            entry.event = (rp_event){RP_EVENT_TEXT, .text = "a"};
            draft_add(input, &entry);
        }
    }
    row_index_update(&self->edited.index, input, 0);
}

static bool is_its_own(const input_entry *entry, int32_t control)
{
    if (control == NO_CONTROL)
        return entry->event.type == RP_EVENT_MOUSE_MOVE;
    return control_of_event(&entry->event) == control ||
           (control == RP_KEY_A && strcmp(entry->event.text, "a") == 0);
}

/* Of all entries but those of a control, or of the pointer, in some rows and the one after. */
static uint64_t hash_of_others(const draft *input, row_range rows, int32_t control)
{
    draft others = {.base = input->base};
    for (size_t i = 0; i < input->entries.count; i++) {
        const input_entry *entry = &input->entries.items[i];
        if (entry->iteration < rows.first || entry->iteration > rows.last + 1 ||
            !is_its_own(entry, control))
            draft_add(&others, entry);
    }
    const uint64_t hash = draft_hash(&others);
    draft_clear(&others);
    return hash;
}

static bool keeps_others(const trial *self, row_range rows, int32_t control)
{
    return hash_of_others(&self->before, rows, control) ==
           hash_of_others(&self->edited.input, rows, control);
}

/* False where it fails, or touches what it must not. */
static bool edit_both(trial *self)
{
    editing *edited = &self->edited;
    table *expected = &self->expected;
    row_range rows = {.first = (uint64_t)draw(self, expected->length)};
    rows.last = rows.first + (uint64_t)draw(self, LONGEST_RANGE);
    if (rows.last >= expected->length)
        rows.last = expected->length - 1;
    const size_t count = (size_t)(rows.last - rows.first + 1);
    const size_t column = (size_t)draw(self, TABLE_COLUMNS);
    const int32_t number = draw(self, 50);
    switch (draw(self, 8)) {
    case 0:
        table_move(expected, rows, number, 1);
        return edit_pointer(edited, rows, number, 1) && keeps_others(self, rows, NO_CONTROL);
    case 1:
        table_insert(expected, (size_t)rows.first + (size_t)number % 2, count);
        return edit_insert_rows(edited, rows.first + (uint64_t)number % 2, count);
    case 2:
        if (count == expected->length)
            return true;
        table_delete(expected, rows);
        return edit_delete_rows(edited, rows);
    case 3:
        expected->rows[rows.first].mark_count++;
        return edit_add_note(edited, RECORD_MARK, rows.first, (rp_bytes){(const uint8_t *)"m", 2});
    default:
        table_set(expected, rows, column, number % 2);
        return edit_control(edited, rows, table_controls[column], number % 2) &&
               keeps_others(self, rows, table_controls[column]);
    }
}

/* Each row is read by itself, so as to go through the index. */
static bool shows_table(const trial *self)
{
    for (size_t i = 0; i < self->expected.length; i++) {
        const input_row row = editing_row(&self->edited, i);
        const table_row *expected = &self->expected.rows[i];
        if (row.after.x != expected->x ||
            row.end_note - row.first_note != (size_t)expected->mark_count)
            return false;
        for (size_t j = 0; j < TABLE_COLUMNS; j++) {
            const bool is_held = control_set_has(&row.after.held, table_controls[j]);
            if (is_held != (expected->cells[j] == CELL_HELD) ||
                row_shows(&row, table_controls[j]) != (expected->cells[j] != CELL_OFF))
                return false;
        }
    }
    return true;
}

static bool are_same_before(const draft *one, const draft *other, uint64_t iteration)
{
    draft starts[2] = {0};
    draft_copy(&starts[0], one);
    draft_copy(&starts[1], other);
    draft_truncate(&starts[0], iteration);
    draft_truncate(&starts[1], iteration);
    const bool are_same = draft_hash(&starts[0]) == draft_hash(&starts[1]);
    draft_clear(&starts[0]);
    draft_clear(&starts[1]);
    return are_same;
}

static const char *check_edit(trial *self)
{
    editing *edited = &self->edited;
    draft_copy(&self->before, &edited->input);
    edited->first_changed = NOTHING_CHANGED;
    if (!edit_both(self))
        return "an edit has touched other events";
    const char *fault = table_of_draft(&self->found, &edited->input);
    if (fault)
        return fault;
    if (self->found.length != self->expected.length ||
        memcmp(self->found.rows, self->expected.rows, self->found.length * sizeof(table_row)) != 0)
        return "the game would see another table";
    if (!are_same_before(&self->before, &edited->input, edited->first_changed))
        return "an iteration before the first changed one has changed";
    return NULL;
}

static const char *run_trial(trial *self)
{
    editing *edited = &self->edited;
    fill(self);
    const char *fault = table_of_draft(&self->expected, &edited->input);
    uint64_t hashes[EDIT_COUNT + 1] = {draft_hash(&edited->input)};
    for (size_t i = 0; i < EDIT_COUNT && !fault; i++) {
        if (draw(self, 10) == 0 && editing_undo(edited) != NOTHING_CHANGED)
            table_of_draft(&self->expected, &edited->input);
        fault = check_edit(self);
        hashes[edited->done_count] = draft_hash(&edited->input);
    }
    if (fault || !shows_table(self))
        return fault ? fault : "the rows show another table";
    const size_t step_count = edited->done_count;
    while (editing_undo(edited) != NOTHING_CHANGED) {
        if (draft_hash(&edited->input) != hashes[edited->done_count])
            return "an undo gives another draft";
    }
    while (edited->done_count < step_count && editing_redo(edited) != NOTHING_CHANGED) {
        if (draft_hash(&edited->input) != hashes[edited->done_count])
            return "a redo gives another draft";
    }
    return shows_table(self) ? NULL : "the rows show another table after a redo";
}

TEST random_edits_agree_with_the_table_and_can_all_be_undone(void)
{
    static trial tried;
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        tried = (trial){.seed = seed};
        const char *fault = run_trial(&tried);
        editing_clear(&tried.edited);
        draft_clear(&tried.before);
        if (fault)
            printf("with seed %d\n", (int)seed);
        ASSERT_STR_EQ("", fault ? fault : "");
    }
    PASS();
}

SUITE(random_edits)
{
    RUN_TEST(random_edits_agree_with_the_table_and_can_all_be_undone);
}
