/* What the parts of the editor share: the draft, the columns, the selection and the open prompt. */
#ifndef GUI_EDITOR_MODEL_H
#define GUI_EDITOR_MODEL_H

#include "gui/ui/editor.h"
#include "runner/draft/edits.h"
#include "runner/draft/saving.h"

/* A column is a control, or one of these. That of the notes is always the last. */
enum { POINTER_COLUMN = CONTROL_COUNT, NOTES_COLUMN, MAX_COLUMNS };

typedef enum drag_kind { DRAG_NONE, DRAG_ROWS, DRAG_SET, DRAG_CLEAR } drag_kind;

typedef enum prompt_kind {
    PROMPT_NONE,
    PROMPT_COLUMN,
    PROMPT_POINTER,
    PROMPT_ITERATION,
    PROMPT_MARK,
    PROMPT_NAME, /* this and the rest are those of a save */
    PROMPT_REPLACE,
    PROMPT_SAVING
} prompt_kind;

enum { STATUS_SIZE = 2048 };

typedef struct editor_prompt {
    prompt_kind kind;
    bool is_new;    /* and has yet to take the focus */
    bool has_focus; /* it, or the one before it, has taken that from `focus_before` */
    ui_id focus_before;
    editor field;
    rp_error error;
} editor_prompt;

typedef struct editor_file {
    char path[PATH_SIZE];    /* that was opened, or saved last */
    uint64_t stamp;          /* of that file, then */
    char offered[PATH_SIZE]; /* for the next save, or "" */
    char target[PATH_SIZE];  /* of the save that is being asked for */
    uint64_t target_stamp;
    uint64_t saved_hash, saving_hash; /* of the draft */
    bool is_just_saved;
} editor_file;

struct input_editor {
    job replay;
    editing edited;
    uint64_t hash;          /* of the draft */
    uint64_t first_changed; /* since the caller last asked, or NOTHING_CHANGED */

    int32_t columns[MAX_COLUMNS]; /* in the order in which they stand */
    size_t column_count;
    size_t column, first_column; /* the selected one, and the first in view */

    uint64_t row, anchor; /* the selected rows lie between them */
    uint64_t position;    /* as the caller has it */
    bool moves_caller;
    uint64_t failure_position;
    uint64_t top, page; /* the first row in view, and how many fit */
    bool reveals_row, reveals_column;
    drag_kind drag;
    uint64_t drag_row; /* the other end is the anchor */

    char status[STATUS_SIZE]; /* until the next edit, key or click */
    colour status_colour;
    buffer text; /* for any part to build one in */

    editor_prompt prompt;
    editor_file file;
    saving save;
};

typedef struct input_editor input_editor;

static inline row_range rows_between(uint64_t one, uint64_t other)
{
    return one < other ? (row_range){one, other} : (row_range){other, one};
}

static inline row_range editor_selection(const input_editor *self)
{
    return rows_between(self->row, self->anchor);
}

/* Moves the selection, or with `extends` one end of it, to the nearest row that there is. The
 * caller's position follows. */
void editor_select_row(input_editor *self, uint64_t row, bool extends);

/* Shows a column unless that is there already, and returns its place. */
size_t editor_add_column(input_editor *self, int32_t column);
void editor_select_column(input_editor *self, size_t place);

/* To be called with the result of each edit, and after an undo or a redo. */
void editor_note_edit(input_editor *self, bool has_memory);

void editor_tell(input_editor *self, colour paint, const char *format, ...) RP_PRINTF(3);

/* With a text in its field. */
void editor_open_prompt(input_editor *self, prompt_kind kind, const char *text);

#endif
