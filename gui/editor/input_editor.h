/* The input editor: a panel that shows a recording as a piano roll, changes it, and saves it. */
#ifndef GUI_EDITOR_INPUT_EDITOR_H
#define GUI_EDITOR_INPUT_EDITOR_H

#include "gui/ui/ui.h"
#include "runner/draft/draft.h"
#include "runner/process/job.h"

typedef struct input_editor input_editor;

/* `replay` is the headless job that replays the file. It is copied, and what it points to must
 * outlive the editor. NULL with an error where the file cannot be read. */
input_editor *input_editor_open(const job *replay, rp_error *error);

/* Cancels a save that is under way. It takes NULL too. */
void input_editor_close(input_editor *self);

typedef struct editor_view {
    uint64_t position; /* finished iterations, in and out: the selected row is position - 1 */
    uint64_t failure_position; /* the first divergence + 1, or 0 */
    bool has_keyboard;
} editor_view;

/* The width that it would like. */
float input_editor_width(const input_editor *self);

/* Takes keys only where it has the keyboard. Unless it is asking, it leaves Tab, Escape and Ctrl
 * with P, E, I, T or Q to the caller. */
void input_editor_pass(input_editor *self, ui *widgets, box area, editor_view *view);

/* Whether a prompt of its own is open, which wants all keys. */
bool input_editor_is_asking(const input_editor *self);

const draft *input_editor_draft(const input_editor *self);

/* True once after edits, an undo or a redo, with the earliest iteration that has changed. False
 * while a drag is still under way. */
bool input_editor_take_change(input_editor *self, uint64_t *first_iteration);

/* Whether the draft differs from the file. */
bool input_editor_is_changed(const input_editor *self);

void input_editor_ask_to_save(input_editor *self);

/* Steps a save that is under way, without blocking. True while there is one. */
bool input_editor_work(input_editor *self);

/* The path, once after each save, or else NULL. Later saves offer that path. */
const char *input_editor_take_saved(input_editor *self);

/* Adds a mark or an expectation, as an edit that can be undone. */
void input_editor_add_note(input_editor *self, record_type type, uint64_t iteration,
                           rp_bytes payload);

#endif
