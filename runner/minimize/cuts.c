/* Cuts gestures, lag, idle time and expectations out of a draft. A gesture is one event, but a
 * press takes its repeats and its release with it, and a move or a wheel event its fraction. */
#include "runner/minimize/cuts.h"

enum {
    MOUSE_CONTROLS = RP_KEY_COUNT,
    PAD_CONTROLS = MOUSE_CONTROLS + RP_BUTTON_COUNT,
    CONTROL_COUNT = PAD_CONTROLS + RP_PAD_COUNT * RP_BUTTON_COUNT,

    MOST_STRETCHES = 16,
    MOST_PAIRED_GESTURES = 16,
    GAP_BITS = 48 /* that count the iterations of a gap */
};

static bool contains(part_range parts, size_t part)
{
    return part >= parts.first && part < parts.end;
}

/* ---- Gestures ---- */

typedef enum control_state { RELEASED, PRESS_CUT, PRESS_KEPT } control_state;

/* Numbers the gestures as their entries go by. */
typedef struct gesture_walk {
    part_range cut_out;
    size_t count;
    control_state controls[CONTROL_COUNT];
} gesture_walk;

static control_state *control_of(gesture_walk *walk, const rp_event *event)
{
    switch (event->type) {
    case RP_EVENT_KEY_DOWN:
    case RP_EVENT_KEY_UP:
    case RP_EVENT_KEY_REPEAT:
        return &walk->controls[event->code];
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_MOUSE_UP:
        return &walk->controls[MOUSE_CONTROLS + event->code];
    case RP_EVENT_PAD_DOWN:
    case RP_EVENT_PAD_UP:
        return &walk->controls[PAD_CONTROLS + event->pad * RP_BUTTON_COUNT + event->code];
    default:
        return NULL;
    }
}

static bool is_release(rp_event_type type)
{
    return type == RP_EVENT_KEY_UP || type == RP_EVENT_MOUSE_UP || type == RP_EVENT_PAD_UP;
}

static bool survives(gesture_walk *walk, const draft *input, size_t index)
{
    const input_entry *entry = &input->entries.items[index];
    if (entry->lag_ms > 0)
        return true;
    if (starts_exact_pair(input->entries.items, index, input->entries.count))
        return !contains(walk->cut_out, walk->count);
    const rp_event_type type = entry->event.type;
    control_state *control = control_of(walk, &entry->event);
    const control_state before = control ? *control : RELEASED;
    if (is_release(type) && before != RELEASED) {
        *control = RELEASED;
        return before == PRESS_KEPT;
    }

    const bool kept = !contains(walk->cut_out, walk->count++);
    if (type == RP_EVENT_KEY_REPEAT && before == PRESS_CUT)
        return false;
    if (control && !is_release(type) && before != PRESS_KEPT)
        *control = kept ? PRESS_KEPT : PRESS_CUT;
    return kept;
}

static size_t count_gestures(const draft *whole)
{
    gesture_walk walk = {0};
    for (size_t i = 0; i < whole->entries.count; i++)
        survives(&walk, whole, i);
    return walk.count;
}

/* Returns the gaps that the gestures leave behind. */
static part_range remove_gestures(draft *self, part_range gestures)
{
    gesture_walk walk = {.cut_out = gestures};
    part_range gaps = {0, 1};
    size_t kept = 0;
    for (size_t i = 0; i < self->entries.count; i++) {
        if (survives(&walk, self, i))
            self->entries.items[kept++] = self->entries.items[i];
        if (walk.count <= gestures.first)
            gaps.first = kept;
        if (walk.count <= gestures.end)
            gaps.end = kept + 1;
    }
    self->entries.count = kept;
    return gaps;
}

static bool cut_gestures(const draft *whole, part_range parts, draft *out)
{
    draft_copy(out, whole);
    remove_gestures(out, parts);
    return true;
}

static size_t count_pairs(const draft *whole)
{
    const size_t count = count_gestures(whole);
    return count <= MOST_PAIRED_GESTURES ? count * count : 0;
}

/* Two gestures that undo each other, such as pausing and going on, can only go together. */
static bool cut_pair(const draft *whole, part_range parts, draft *out)
{
    const size_t count = count_gestures(whole);
    if (count == 0)
        return false;
    const size_t later = parts.first / count;
    const size_t earlier = parts.first % count;
    if (earlier >= later)
        return false;
    cut_gestures(whole, (part_range){later, later + 1}, out);
    remove_gestures(out, (part_range){earlier, earlier + 1});
    return true;
}

/* ---- Lag ---- */

static size_t count_lags(const draft *whole)
{
    size_t count = 0;
    for (size_t i = 0; i < whole->entries.count; i++)
        count += whole->entries.items[i].lag_ms > 0;
    return count;
}

static bool cut_lags(const draft *whole, part_range parts, draft *out)
{
    size_t kept = 0;
    draft_copy(out, whole);
    for (size_t i = 0, lag = 0; i < out->entries.count; i++) {
        if (out->entries.items[i].lag_ms == 0 || !contains(parts, lag++))
            out->entries.items[kept++] = out->entries.items[i];
    }
    out->entries.count = kept;
    return true;
}

/* ---- Idle time: gap N comes before entry N, and the last one before the last iteration ---- */

static size_t count_gaps(const draft *whole)
{
    return whole->entries.count + 1;
}

static uint64_t gap_end(const draft *self, size_t gap)
{
    return gap < self->entries.count ? self->entries.items[gap].iteration : self->length - 1;
}

static uint64_t gap_length(const draft *self, size_t gap)
{
    const uint64_t start = gap > 0 ? self->entries.items[gap - 1].iteration + 1 : 0;
    return gap_end(self, gap) > start ? gap_end(self, gap) - start : 0;
}

/* Takes up to `most` iterations from the end of each gap, with the marks that are in them. */
static void shorten_gaps(const draft *whole, part_range gaps, uint64_t most, draft *out)
{
    uint64_t removed = 0;
    size_t next_note = 0;
    draft_copy(out, whole);
    if (out->failed)
        return;
    out->notes.count = 0;
    for (size_t gap = 0; gap < count_gaps(whole); gap++) {
        const uint64_t length = contains(gaps, gap) ? gap_length(whole, gap) : 0;
        const uint64_t taken = length < most ? length : most;
        const uint64_t end = gap_end(whole, gap);
        for (; next_note < whole->notes.count && whole->notes.items[next_note].iteration <= end;
             next_note++) {
            draft_note note = whole->notes.items[next_note];
            if (note.iteration >= end - taken && note.iteration < end)
                continue;
            note.iteration -= removed + (note.iteration == end ? taken : 0);
            out->notes.items[out->notes.count++] = note;
        }
        removed += taken;
        if (gap < out->entries.count)
            out->entries.items[gap].iteration -= removed;
    }
    out->length -= removed;
}

static bool cut_gaps(const draft *whole, part_range parts, draft *out)
{
    shorten_gaps(whole, parts, UINT64_MAX, out);
    return out->length < whole->length;
}

static size_t count_gap_bits(const draft *whole)
{
    return count_gaps(whole) * GAP_BITS;
}

/* Tried from the last part to the first, these bisect each gap. */
static bool cut_gap_bit(const draft *whole, part_range parts, draft *out)
{
    const size_t gap = parts.first / GAP_BITS;
    const uint64_t amount = UINT64_C(1) << parts.first % GAP_BITS;
    if (amount >= gap_length(whole, gap))
        return false;
    shorten_gaps(whole, (part_range){gap, gap + 1}, amount, out);
    return true;
}

/* Gestures that go with their time make all later runs cheaper. */
static bool cut_stretch(const draft *whole, part_range parts, draft *out)
{
    draft thinned = {0};
    draft_copy(&thinned, whole);
    shorten_gaps(&thinned, remove_gestures(&thinned, parts), UINT64_MAX, out);
    draft_clear(&thinned);
    return true;
}

/* ---- Expectations ---- */

static size_t count_notes(const draft *whole)
{
    return whole->notes.count;
}

static bool cut_expectations(const draft *whole, part_range parts, draft *out)
{
    size_t kept = 0;
    draft_copy(out, whole);
    for (size_t i = 0; i < out->notes.count; i++) {
        if (out->notes.items[i].type != RECORD_EXPECT || !contains(parts, i))
            out->notes.items[kept++] = out->notes.items[i];
    }
    out->notes.count = kept;
    return kept < whole->notes.count;
}

const cut cuts[CUT_COUNT] = {
    {count_lags, cut_lags, .most_pieces = 1},
    {count_gaps, cut_gaps, .most_pieces = 1}, /* where time does not matter, all else gets cheap */
    {count_gestures, cut_gestures, .most_pieces = 1},
    {count_gestures, cut_stretch, .most_pieces = MOST_STRETCHES},
    {count_gestures, cut_gestures, .most_pieces = 0},
    {count_lags, cut_lags, .most_pieces = 0},
    {count_gaps, cut_gaps, .most_pieces = 0},
    {count_pairs, cut_pair, .one_at_a_time = true},
    {count_gap_bits, cut_gap_bit, .one_at_a_time = true},
    {count_notes, cut_expectations, .most_pieces = 0},
};
