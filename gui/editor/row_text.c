/* Lists notes and events, parted by commas. */
#include "gui/editor/row_text.h"

#include "recorder/script/events.h"
#include "recorder/script/expect.h"

enum { ENOUGH_TEXT = 160 };

/* False where there is enough. */
static bool begin_item(buffer *out)
{
    if (out->size >= ENOUGH_TEXT)
        return false;
    put_format(out, "%s", out->size > 0 ? ", " : "");
    return true;
}

static bool add_notes(const draft *input, const input_row *row, record_type type, buffer *out)
{
    const size_t size = out->size;
    for (size_t i = row->first_note; i < row->end_note; i++) {
        const draft_note *note = &input->notes.items[i];
        const char *name;
        expectation expected;
        if (note->type != type)
            continue;
        if (!begin_item(out))
            break;
        if (type == RECORD_MARK && mark_decode(&name, draft_note_payload(input, note)))
            put_format(out, "%s", *name ? name : "mark");
        else if (expectation_decode(&expected, draft_note_payload(input, note)))
            expectation_write(&expected, out);
    }
    return out->size > size;
}

row_sign row_describe(const draft *input, const input_row *row, buffer *out)
{
    buffer_rewind(out);
    const bool has_mark = add_notes(input, row, RECORD_MARK, out);
    const bool has_expectation = add_notes(input, row, RECORD_EXPECT, out);
    for (size_t i = row->first_entry; i < row->end_entry;) {
        const exact_event event = exact_event_take(input->entries.items, &i, row->end_entry);
        if (!event.whole.type || event.whole.type == RP_EVENT_MOUSE_MOVE ||
            control_of_event(&event.whole) != NO_CONTROL)
            continue;
        if (!begin_item(out))
            break;
        event_write(&event, &(exact_point){0}, out);
    }
    if (has_mark || has_expectation)
        return has_mark ? SIGN_MARK : SIGN_EXPECTATION;
    return out->size > 0 ? SIGN_EVENT : SIGN_NONE;
}
