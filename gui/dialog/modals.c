/* The forms to play, record and edit, the question before deleting, and the choice of keys. */
#include "gui/dialog/modals.h"

#include "common/text.h"
#include "gui/dialog/actions.h"
#include "gui/dialog/key_bindings.h"
#include "vm/user_files.h"

#include <math.h>

enum {
    MODAL_WIDTH = 460,
    TITLE_HEIGHT = 40,
    NOTES_HEIGHT = 92,
    CAPTION_WIDTH = 64,
    ERROR_LINES = 3
};

static const struct {
    const char *caption, *placeholder;
} fields[FORM_SIZE] = {
    [FORM_NAME] = {"Name", "What it shows"},
    [FORM_AUTHOR] = {"Author", NULL},
    [FORM_CORE] = {"Core", "A name such as nestopia, or a path"},
    [FORM_GAME] = {"Game", "A path, or drop the file here"},
    [FORM_NOTES] = {"Notes", NULL},
};

static bool form_has(const dialog *self, form_field which)
{
    const modal_kind kind = self->modal.kind;
    if (which == FORM_CORE || which == FORM_GAME)
        return kind != MODAL_EDIT && engine_needs_core(dialog_engine(self));
    return kind != MODAL_PLAY;
}

static const char *latest_author(const recording_list *known)
{
    const entry *latest = known->entries.count > 0 ? &known->entries.items[0] : NULL;
    return latest && latest->readable && !latest->bundled ? latest->head.author : "";
}

static void fill_form(dialog *self, const entry *chosen)
{
    editor *form = self->modal.form;
    const bool editing = self->modal.kind == MODAL_EDIT && chosen;
    editor_set(&form[FORM_NAME], editing ? chosen->head.name : "");
    editor_set(&form[FORM_AUTHOR], editing ? chosen->head.author : latest_author(&self->known));
    editor_set(&form[FORM_NOTES], editing ? chosen->head.notes : "");
    if (chosen && chosen->readable && *chosen->head.conditions.core) {
        editor_set(&form[FORM_CORE], chosen->head.conditions.core);
        editor_set(&form[FORM_GAME], chosen->head.conditions.game);
    }
}

void modal_open(dialog *self, ui *widgets, modal_kind kind)
{
    static const char *const first_focus[] = {
        [MODAL_PLAY] = "Core",     [MODAL_RECORD] = "Name",  [MODAL_EDIT] = "Name",
        [MODAL_DELETE] = "Cancel", [MODAL_KEYS] = KEYS_LIST,
    };
    modal *opened = &self->modal;
    const entry *chosen = dialog_selection(self);
    opened->kind = kind;
    opened->error = (rp_error){0};
    opened->keys = (list_state){0};
    opened->awaits_key = false;
    text_copy(opened->path, PATH_SIZE, chosen ? chosen->path : "");
    fill_form(self, chosen);
    string_list_clear(&opened->settings);
    if (kind == MODAL_KEYS)
        user_read_settings(NULL, dialog_engine(self)->name, &opened->settings, &opened->error);
    widgets->focus = ui_name(first_focus[kind]);
}

static void modal_close(dialog *self, ui *widgets)
{
    self->modal.kind = MODAL_NONE;
    widgets->focus = ui_name(RECORDINGS_LIST);
}

/* Draws a modal with its title and its error. Returns its body, and its row of buttons. */
static box modal_frame(dialog *self, ui *widgets, const char *title, float body_height,
                       box *buttons)
{
    const char *error = self->modal.error.message;
    const float error_height =
        ui_paragraph_height(widgets, STYLE_SMALL, error, MODAL_WIDTH - 2 * SPACE_XL, ERROR_LINES);
    const float height =
        2 * SPACE_XL + TITLE_HEIGHT + body_height + error_height + SPACE_L + CONTROL_HEIGHT;
    const box area = box_centred(widgets->screen, MODAL_WIDTH,
                                 fminf(height, widgets->screen.height - 2 * SPACE_XL));
    ui_fill(widgets, widgets->screen, 0, COLOUR_VEIL);
    ui_fill(widgets, area, PANEL_RADIUS, COLOUR_PANEL);
    ui_outline(widgets, area, PANEL_RADIUS, 1, COLOUR_LINE);

    box body = box_inset(area, SPACE_XL, SPACE_XL);
    box heading = cut_top(&body, TITLE_HEIGHT);
    ui_label(widgets, cut_top(&heading, SPACE_XL), INK_TITLE, title);
    *buttons = cut_bottom(&body, CONTROL_HEIGHT);
    cut_bottom(&body, SPACE_L);
    box error_area = cut_bottom(&body, error_height);
    ui_paragraph(widgets, &error_area, (ink){STYLE_SMALL, COLOUR_BAD}, error);
    return body;
}

/* True where the modal has been confirmed. */
static bool answer_buttons(dialog *self, ui *widgets, box row, button confirm)
{
    const box confirm_area = cut_right(&row, ui_button_width(widgets, confirm));
    cut_right(&row, SPACE_S);
    if (ui_button_right(widgets, &row, (button){"Cancel", .shortcut = RP_KEY_ESCAPE}))
        modal_close(self, widgets);
    confirm.shortcut = CTRL + RP_KEY_RETURN;
    return ui_button(widgets, confirm_area, confirm);
}

static float field_height(form_field which)
{
    return which == FORM_NOTES ? NOTES_HEIGHT : CONTROL_HEIGHT;
}

static bool form(dialog *self, ui *widgets, const char *title, button confirm)
{
    float height = 0;
    for (form_field which = 0; which < FORM_SIZE; which++)
        height += form_has(self, which) ? field_height(which) + SPACE_S : 0;
    box buttons;
    box body = modal_frame(self, widgets, title, height, &buttons);
    for (form_field which = 0; which < FORM_SIZE; which++) {
        if (!form_has(self, which))
            continue;
        box row = cut_top(&body, field_height(which));
        cut_top(&body, SPACE_S);
        box caption = cut_left(&row, CAPTION_WIDTH);
        ui_label(widgets, cut_top(&caption, CONTROL_HEIGHT), INK_MUTED, fields[which].caption);
        ui_text_field(widgets, row,
                      (text_field){fields[which].caption, fields[which].placeholder, ICON_NONE},
                      &self->modal.form[which]);
    }
    return answer_buttons(self, widgets, buttons, confirm) || ui_take_key(widgets, RP_KEY_RETURN);
}

static void game_modal(dialog *self, ui *widgets, bool recorded)
{
    char title[PATH_SIZE];
    text_format(title, sizeof title, "%s %s", recorded ? "Record" : "Play",
                dialog_engine(self)->name);
    const button start = {recorded ? "Start recording" : "Start", .look = LOOK_PRIMARY};
    if (!form(self, widgets, title, start))
        return;
    if (form_has(self, FORM_CORE) && !*self->modal.form[FORM_CORE].text) {
        error_set(&self->modal.error, RP_BAD_USAGE, "Name the core that is to run the game.");
        widgets->focus = ui_name(fields[FORM_CORE].caption);
        return;
    }
    start_game(self, recorded);
    modal_close(self, widgets);
}

static void edit_modal(dialog *self, ui *widgets)
{
    if (form(self, widgets, "Edit the recording", (button){"Save", .look = LOOK_PRIMARY}) &&
        save_edits(self, &self->modal.error))
        modal_close(self, widgets);
}

static void delete_modal(dialog *self, ui *widgets)
{
    const entry *chosen = recordings_find(&self->known, self->modal.path);
    box buttons;
    box body =
        modal_frame(self, widgets, "Delete this recording?", 3 * LINE_HEIGHT + SPACE_S, &buttons);
    ui_label(widgets, cut_top(&body, LINE_HEIGHT), INK_STRONG, chosen ? entry_title(chosen) : "");
    ui_label(widgets, cut_top(&body, LINE_HEIGHT), INK_SMALL, path_name(self->modal.path));
    ui_label(widgets, cut_bottom(&body, LINE_HEIGHT), INK_MUTED, "The file is removed for good.");
    if (answer_buttons(self, widgets, buttons, (button){"Delete", .look = LOOK_DANGER}) &&
        delete_recording(self, &self->modal.error))
        modal_close(self, widgets);
}

static void keys_modal(dialog *self, ui *widgets)
{
    box buttons;
    const box body =
        modal_frame(self, widgets, "Keyboard", key_bindings_height(dialog_engine(self)), &buttons);
    key_bindings_pass(self, widgets, body, buttons);
    if (ui_button_right(widgets, &buttons,
                        (button){"Done", .look = LOOK_PRIMARY, .shortcut = RP_KEY_ESCAPE}))
        modal_close(self, widgets);
}

void modal_pass(dialog *self, ui *widgets)
{
    const modal_kind kind = self->modal.kind;
    widgets->tip = NULL;
    if (kind == MODAL_EDIT)
        edit_modal(self, widgets);
    else if (kind == MODAL_DELETE)
        delete_modal(self, widgets);
    else if (kind == MODAL_KEYS)
        keys_modal(self, widgets);
    else
        game_modal(self, widgets, kind == MODAL_RECORD);
}
