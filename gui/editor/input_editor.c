/* Puts the panel together: the buttons, the piano roll, the status, and a prompt over them. */
#include "gui/editor/input_editor.h"

#include "common/text.h"
#include "gui/editor/commands.h"
#include "gui/editor/grid.h"
#include "gui/editor/prompts.h"
#include "gui/editor/roll.h"
#include "gui/editor/row_text.h"
#include "gui/editor/save_prompts.h"
#include "gui/ui/widgets.h"
#include "runner/draft/draft_history.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { NARROWEST = 348, WIDEST = 520, STATUS_LINES = 4, LINE_SIZE = 96 };

static void add_used_columns(input_editor *self)
{
    const control_state last = editing_row(&self->edited, self->edited.input.length).after;
    bool uses_mouse = last.has_moved;
    for (int32_t control = 0; control < CONTROL_COUNT; control++) {
        if (!control_set_has(&last.used, control))
            continue;
        editor_add_column(self, control);
        uses_mouse |= control_is_of_mouse(control);
    }
    if (uses_mouse)
        editor_add_column(self, POINTER_COLUMN);
    editor_add_column(self, NOTES_COLUMN);
}

input_editor *input_editor_open(const job *replay, rp_error *error)
{
    input_editor *self = calloc(1, sizeof *self);
    if (!self) {
        error_no_memory(error);
        return NULL;
    }
    const char *path = replay->options.replay;
    self->replay = *replay;
    self->first_changed = NOTHING_CHANGED;
    self->file.stamp = os_file_stamp(path);
    if (!os_absolute_path(self->file.path, path))
        text_copy(self->file.path, PATH_SIZE, path);
    if (!editing_open(&self->edited, path, error)) {
        input_editor_close(self);
        return NULL;
    }
    self->hash = self->file.saved_hash = draft_hash(&self->edited.input);
    add_used_columns(self);
    return self;
}

void input_editor_close(input_editor *self)
{
    if (!self)
        return;
    saving_clear(&self->save);
    editing_clear(&self->edited);
    buffer_clear(&self->text);
    free(self);
}

float input_editor_width(const input_editor *self)
{
    return clamped(grid_wanted_width(self), NARROWEST, WIDEST);
}

static void pass_toolbar(input_editor *self, ui *widgets, box row)
{
    const editing *edited = &self->edited;
    const struct {
        button shown;
        void (*run)(input_editor *self);
    } tools[] = {
        {{"Undo", .tip = "Undo (Ctrl+Z)", .disabled = edited->done_count == 0}, editor_undo},
        {{"Redo", .tip = "Redo (Ctrl+Y)", .disabled = edited->done_count == edited->steps.count},
         editor_redo},
        {{.icon = ICON_PLUS, .tip = "Insert iterations above (Insert)"}, editor_insert_above},
        {{.icon = ICON_MINUS, .tip = "Delete the selected iterations (Delete)"},
         editor_delete_rows},
        {{.icon = ICON_KEYBOARD, .tip = "Add a column (Ctrl+N)"}, editor_ask_for_column},
        {{"x, y", .tip = "Move the mouse (Ctrl+L)"}, editor_ask_for_pointer},
    };
    const button save = {"Save", .look = input_editor_is_changed(self) ? LOOK_PRIMARY : LOOK_PLAIN,
                         .tip = "Save with new checks (Ctrl+S)"};
    if (ui_button_right(widgets, &row, save))
        editor_ask_for_name(self);
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        button shown = tools[i].shown;
        shown.look = LOOK_QUIET;
        if (ui_button_left(widgets, &row, shown))
            tools[i].run(self);
    }
}

static const char *selection_text(const input_editor *self, char out[LINE_SIZE])
{
    const row_range rows = editor_selection(self);
    const int32_t column = self->columns[self->column];
    if (rows.first == rows.last || self->drag >= DRAG_SET)
        text_format(out, LINE_SIZE, "Iteration %" PRIu64, self->row);
    else
        text_format(out, LINE_SIZE, "Iterations %" PRIu64 " to %" PRIu64, rows.first, rows.last);
    if (column < CONTROL_COUNT) {
        const control_words words = control_to_words(column);
        text_append(out, LINE_SIZE, ", %s %s", words.device, words.name);
    }
    return out;
}

/* The status, or else what the selected row holds, or else how to begin. */
static void pass_footer(input_editor *self, ui *widgets, box *rest)
{
    const float status_height = ui_paragraph_height(widgets, STYLE_SMALL, self->status,
                                                    rest->width - 2 * SPACE_M, STATUS_LINES);
    const float height = LINE_HEIGHT + fmaxf(status_height, LINE_HEIGHT) + 2 * SPACE_XS;
    box area = box_inset(cut_bottom(rest, height), SPACE_M, SPACE_XS);
    const input_row row = editing_row(&self->edited, self->row);
    const row_sign sign = row_describe(&self->edited.input, &row, &self->text);
    const button remove = {
        .icon = ICON_BIN, .look = LOOK_QUIET, .tip = "Remove the selected marks and expectations"};
    if (sign < SIGN_EVENT && !*self->status &&
        ui_button(widgets, box_inset(cut_right(&area, CONTROL_HEIGHT), 0, SPACE_XS), remove))
        editor_remove_notes(self);

    char line[LINE_SIZE];
    ui_label(widgets, cut_top(&area, LINE_HEIGHT), (ink){STYLE_SMALL, COLOUR_TEXT},
             selection_text(self, line));
    if (*self->status)
        ui_paragraph(widgets, &area, (ink){STYLE_SMALL, self->status_colour}, self->status);
    else if (sign != SIGN_NONE)
        ui_label(widgets, area, INK_SMALL, buffer_text(&self->text));
    else
        ui_label(widgets, area, (ink){STYLE_SMALL, COLOUR_FAINT},
                 "Click, drag or press Space to set and clear.");
}

/* A prompt is about the rows that were selected when it opened, and a drag about its own. */
static void follow_caller(input_editor *self, const editor_view *view)
{
    self->failure_position = view->failure_position;
    if (view->position != self->position && self->drag == DRAG_NONE && !self->prompt.kind) {
        editor_select_row(self, view->position - (view->position > 0), false);
        self->position = view->position;
    }
    self->moves_caller = false;
}

/* Each button has a key, so none of them is in the order of the Tab key. */
static void pass_panel(input_editor *self, ui *widgets, box area, bool has_keyboard)
{
    const size_t focusable_count = widgets->focusable.count;
    const ui_event_kind event = widgets->inert ? UI_NOTHING : widgets->event.kind;
    if ((event == UI_KEY && has_keyboard) || (event == UI_PRESS && ui_hovers(widgets, area)))
        self->status[0] = '\0';
    ui_fill(widgets, area, 0, COLOUR_BASE);
    if (has_keyboard && self->drag == DRAG_NONE && !widgets->inert)
        editor_take_keys(self, widgets);
    pass_toolbar(self, widgets,
                 box_inset(cut_top(&area, CONTROL_HEIGHT + 2 * SPACE_S), SPACE_S, SPACE_S));
    pass_footer(self, widgets, &area);
    roll_pass(self, widgets, area, has_keyboard);
    widgets->focusable.count = focusable_count;
}

static void pass_prompt(input_editor *self, ui *widgets, box area)
{
    editor_prompt *prompt = &self->prompt;
    if (!prompt->has_focus)
        prompt->focus_before = widgets->focus;
    prompt->has_focus = true;
    widgets->focusable.count = 0;
    widgets->tip = NULL;
    if (editor_is_saving(self))
        editor_save_pass(self, widgets, area);
    else
        editor_prompt_pass(self, widgets, area);
}

void input_editor_pass(input_editor *self, ui *widgets, box area, editor_view *view)
{
    follow_caller(self, view);
    const box outside = ui_clip(widgets, area);
    const bool was_inert = widgets->inert;
    widgets->inert |= input_editor_is_asking(self);
    pass_panel(self, widgets, area, view->has_keyboard);
    widgets->inert = was_inert;
    if (input_editor_is_asking(self))
        pass_prompt(self, widgets, area);
    if (!input_editor_is_asking(self) && self->prompt.has_focus) {
        widgets->focus = self->prompt.focus_before;
        self->prompt.has_focus = false;
    }
    widgets->clip = outside;
    if (self->moves_caller)
        view->position = self->position;
}

bool input_editor_is_asking(const input_editor *self)
{
    return self->prompt.kind != PROMPT_NONE;
}

const draft *input_editor_draft(const input_editor *self)
{
    return &self->edited.input;
}

bool input_editor_take_change(input_editor *self, uint64_t *first_iteration)
{
    if (self->first_changed == NOTHING_CHANGED || self->drag >= DRAG_SET)
        return false;
    *first_iteration = self->first_changed;
    self->first_changed = NOTHING_CHANGED;
    return true;
}

bool input_editor_is_changed(const input_editor *self)
{
    return self->hash != self->file.saved_hash;
}

void input_editor_ask_to_save(input_editor *self)
{
    editor_ask_for_name(self);
}

bool input_editor_work(input_editor *self)
{
    return editor_step_save(self);
}

const char *input_editor_take_saved(input_editor *self)
{
    const bool is_just_saved = self->file.is_just_saved;
    self->file.is_just_saved = false;
    return is_just_saved ? self->file.path : NULL;
}

void input_editor_add_note(input_editor *self, record_type type, uint64_t iteration,
                           rp_bytes payload)
{
    const uint64_t last = self->edited.input.length - 1;
    editor_note_edit(
        self, edit_add_note(&self->edited, type, iteration < last ? iteration : last, payload));
}
