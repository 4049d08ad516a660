/* Adds and drops as few events as it takes. The text that a key has typed goes with its press. */
#include "runner/draft/presses.h"

#include "common/text.h"

enum { KEYPAD_DIVIDE = 84, KEYPAD_ENTER = 88, KEY_BESIDE_SHIFT = 100 };

static bool can_type(int32_t control)
{
    return (control >= RP_KEY_A && control <= RP_KEY_0) ||
           (control >= RP_KEY_SPACE && control <= KEY_SLASH) ||
           (control >= KEYPAD_DIVIDE && control <= KEY_BESIDE_SHIFT && control != KEYPAD_ENTER);
}

static bool is_modifier(int32_t control)
{
    return control >= RP_KEY_LEFT_CTRL && control <= RP_KEY_RIGHT_GUI;
}

/* Whether the entry after a press or a repeat is the one character that it has typed. */
static bool has_text(const draft *input, size_t press)
{
    const input_entry *key = &input->entries.items[press];
    const input_entry *next = key + 1;
    if (press + 1 == input->entries.count || next->event.type != RP_EVENT_TEXT ||
        next->iteration != key->iteration || next->offset_us != key->offset_us)
        return false;
    const size_t size = strlen(next->event.text);
    return can_type(control_of_event(&key->event)) && size > 0 &&
           text_first_character(next->event.text, size).size == size;
}

static int32_t symbol_near(const draft *input, size_t entry, int32_t key)
{
    const input_entry *entries = input->entries.items;
    for (size_t i = entry; i-- > 0;) {
        if (control_of_event(&entries[i].event) == key)
            return entries[i].event.value;
    }
    for (size_t i = entry; i < input->entries.count; i++) {
        if (control_of_event(&entries[i].event) == key)
            return entries[i].event.value;
    }
    return 0;
}

press_editor press_editor_for(draft *out, const draft *input, size_t entry, int32_t control)
{
    return (press_editor){out, control,
                          control < RP_KEY_COUNT ? symbol_near(input, entry, control) : 0,
                          .bare_press = SIZE_MAX};
}

void presses_copy_row(press_editor *self, const draft *input, const input_row *row)
{
    self->iteration = row->iteration;
    self->start = self->out->entries.count;
    for (size_t i = row->first_entry; i < row->end_entry; i++) {
        draft_add(self->out, &input->entries.items[i]);
        if (input->entries.items[i].lag_ms)
            self->start = self->out->entries.count;
    }
}

static void remember_press(press_editor *self, const draft *input, size_t press)
{
    const input_entry *entry = &input->entries.items[press];
    self->dropped_press = entry->event;
    self->dropped_text = has_text(input, press) ? entry[1].event : (rp_event){0};
}

void presses_skip(press_editor *self, const draft *input, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        if (control_effect_of(&input->entries.items[i].event, self->control) == EFFECT_PRESS)
            remember_press(self, input, i);
    }
}

static control_effect effect_at(const press_editor *self, size_t entry)
{
    return control_effect_of(&self->out->entries.items[entry].event, self->control);
}

/* The first of the row's events that has an effect other than `passed`, or the end. */
static size_t first_effect(const press_editor *self, control_effect passed)
{
    size_t i = self->start;
    while (i < self->out->entries.count &&
           (effect_at(self, i) == EFFECT_NONE || effect_at(self, i) == passed))
        i++;
    return i;
}

static void drop(press_editor *self, size_t entry)
{
    draft *out = self->out;
    const control_effect effect = effect_at(self, entry);
    const size_t count = effect != EFFECT_RELEASE && has_text(out, entry) ? 2 : 1;
    if (effect == EFFECT_PRESS)
        remember_press(self, out, entry);
    out->entries.count -= count;
    memmove(&out->entries.items[entry], &out->entries.items[entry + count],
            (out->entries.count - entry) * sizeof(input_entry));
}

/* Makes the added press stand for the one that was dropped last. Returns how many entries that has
 * added. */
static size_t move_press(press_editor *self)
{
    const size_t place = self->bare_press;
    if (place == SIZE_MAX || !self->dropped_press.type || self->out->failed)
        return 0;
    input_entry text = self->out->entries.items[place];
    text.event = self->dropped_text;
    self->out->entries.items[place].event = self->dropped_press;
    self->bare_press = SIZE_MAX;
    if (!text.event.type)
        return 0;
    draft_insert(self->out, place + 1, &text);
    self->start += place < self->start;
    return 1;
}

static void add(press_editor *self, size_t place, bool is_press)
{
    input_entry entry = {self->iteration, .event = control_event(self->control, is_press)};
    entry.event.value = self->symbol;
    if (place > self->start)
        entry.offset_us = self->out->entries.items[place - 1].offset_us;
    draft_insert(self->out, place, &entry);
}

/* A click is at the row's position, and a key has the row's modifiers. */
static bool goes_before_press(const press_editor *self, size_t entry)
{
    const rp_event *event = &self->out->entries.items[entry].event;
    return effect_at(self, entry) == EFFECT_RESET || event->type == RP_EVENT_FOCUS ||
           event->type == RP_EVENT_PAD_PLUG || event->type == RP_EVENT_JOYSTICK_PLUG ||
           (event->type == RP_EVENT_MOUSE_MOVE && control_is_of_mouse(self->control)) ||
           (is_modifier(control_of_event(event)) && !is_modifier(self->control));
}

/* It comes before the entry `end`, but not just before a text, which would pass for its own. */
static void add_press(press_editor *self, size_t end)
{
    size_t place = end;
    while (place > self->start && !goes_before_press(self, place - 1))
        place--;
    while (place < end && self->out->entries.items[place].event.type == RP_EVENT_TEXT)
        place++;
    add(self, place, true);
    self->bare_press = place;
}

void presses_hold(press_editor *self, const input_row *row, bool is_held_before)
{
    if (control_set_has(&row->after.held, self->control)) {
        presses_keep(self, row, is_held_before);
        self->bare_press = SIZE_MAX;
        return;
    }
    bool is_held = is_held_before;
    for (size_t i = self->start; i < self->out->entries.count;) {
        const control_effect effect = effect_at(self, i);
        if (effect == EFFECT_RELEASE || (effect == EFFECT_PRESS && is_held)) {
            drop(self, i);
            i += effect == EFFECT_PRESS ? move_press(self) : 0;
            continue;
        }
        if (effect != EFFECT_NONE) {
            is_held = effect != EFFECT_RESET;
            self->bare_press = SIZE_MAX;
        }
        i++;
    }
    if (!is_held)
        add_press(self, self->out->entries.count);
}

void presses_clear(press_editor *self, const input_row *row, bool is_held_before)
{
    if (!row_shows(row, self->control)) {
        presses_keep(self, row, is_held_before);
        return;
    }
    bool is_held = is_held_before;
    for (size_t i = self->start; i < self->out->entries.count;) {
        const control_effect effect = effect_at(self, i);
        const bool releases = effect == EFFECT_RELEASE || effect == EFFECT_RESET;
        if (effect == EFFECT_NONE || effect == EFFECT_RESET || (releases && is_held))
            i++;
        else
            drop(self, i);
        is_held &= !releases;
        if (releases)
            self->dropped_press.type = 0;
    }
    if (is_held)
        add(self, self->start, false);
}

/* The control used to be held as the row began. */
static void begin_released(press_editor *self)
{
    if (first_effect(self, EFFECT_REPEAT) == self->out->entries.count) {
        add_press(self, first_effect(self, EFFECT_NONE));
        move_press(self);
        return;
    }
    size_t first = first_effect(self, EFFECT_NONE);
    for (; effect_at(self, first) == EFFECT_REPEAT; first = first_effect(self, EFFECT_NONE))
        drop(self, first);
    if (effect_at(self, first) == EFFECT_RELEASE)
        drop(self, first);
    self->dropped_press.type = 0;
}

/* The control used not to be held as the row began. */
static void begin_held(press_editor *self, bool ends_held)
{
    const size_t first = first_effect(self, EFFECT_NONE);
    const control_effect effect =
        first < self->out->entries.count ? effect_at(self, first) : EFFECT_NONE;
    if (effect == EFFECT_PRESS && ends_held) {
        drop(self, first);
        move_press(self);
    } else if (effect != EFFECT_RELEASE && !ends_held) {
        add(self, self->start, false);
    }
}

void presses_keep(press_editor *self, const input_row *row, bool is_held_before)
{
    const bool was_held_before = control_set_has(&row->before.held, self->control);
    if (was_held_before && !is_held_before)
        begin_released(self);
    else if (is_held_before && !was_held_before)
        begin_held(self, control_set_has(&row->after.held, self->control));
}
