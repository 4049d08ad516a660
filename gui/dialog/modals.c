/* The sheets that lie over the dialog: the forms to play, record and edit, and the one to delete.
 */
#include "gui/dialog/dialog.h"

#include "common/text.h"
#include "vm/user_files.h"

#include <math.h>

enum {
    SHEET_WIDTH = 460,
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

bool engine_needs_core(const rp_engine *engine)
{
    return strcmp(engine->name, "libretro") == 0;
}

static bool form_has(const dialog *self, form_field which)
{
    const sheet_kind kind = self->sheet.kind;
    if (which == FORM_CORE || which == FORM_GAME)
        return kind != SHEET_EDIT && engine_needs_core(dialog_engine(self));
    return kind != SHEET_PLAY;
}

static const char *latest_author(const library *known)
{
    const entry *latest = known->entries.count > 0 ? &known->entries.items[0] : NULL;
    return latest && latest->readable && !latest->bundled ? latest->head.author : "";
}

static void fill_form(dialog *self, const entry *chosen)
{
    editor *form = self->sheet.form;
    const bool editing = self->sheet.kind == SHEET_EDIT && chosen;
    editor_set(&form[FORM_NAME], editing ? chosen->head.name : "");
    editor_set(&form[FORM_AUTHOR], editing ? chosen->head.author : latest_author(&self->library));
    editor_set(&form[FORM_NOTES], editing ? chosen->head.notes : "");
    if (chosen && chosen->readable && *chosen->head.conditions.core) {
        editor_set(&form[FORM_CORE], chosen->head.conditions.core);
        editor_set(&form[FORM_GAME], chosen->head.conditions.game);
    }
}

void sheet_open(dialog *self, ui *widgets, sheet_kind kind)
{
    static const char *const first_focus[] = {
        [SHEET_PLAY] = "Core",     [SHEET_RECORD] = "Name",  [SHEET_EDIT] = "Name",
        [SHEET_DELETE] = "Cancel", [SHEET_KEYS] = KEYS_LIST,
    };
    sheet *opened = &self->sheet;
    const entry *chosen = dialog_selection(self);
    opened->kind = kind;
    opened->error = (rp_error){0};
    opened->keys = (list_state){0};
    opened->awaits_key = false;
    text_copy(opened->path, PATH_SIZE, chosen ? chosen->path : "");
    fill_form(self, chosen);
    string_list_clear(&opened->settings);
    if (kind == SHEET_KEYS)
        user_read_settings(NULL, dialog_engine(self)->name, &opened->settings, &opened->error);
    widgets->focus = ui_name(first_focus[kind]);
}

void sheet_close(dialog *self, ui *widgets)
{
    self->sheet.kind = SHEET_NONE;
    widgets->focus = ui_name(RECORDINGS_LIST);
}

box sheet_frame(dialog *self, ui *widgets, const char *title, float body_height, box *buttons)
{
    const char *error = self->sheet.error.message;
    const float error_height =
        ui_paragraph_height(widgets, STYLE_SMALL, error, SHEET_WIDTH - 2 * SPACE_XL, ERROR_LINES);
    const float height =
        2 * SPACE_XL + TITLE_HEIGHT + body_height + error_height + SPACE_L + CONTROL_HEIGHT;
    const box area = box_centred(widgets->screen, SHEET_WIDTH,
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

/* True where the sheet has been confirmed. */
static bool answer_buttons(dialog *self, ui *widgets, box row, button confirm)
{
    const box confirm_area = cut_right(&row, ui_button_width(widgets, confirm));
    cut_right(&row, SPACE_S);
    if (ui_button_right(widgets, &row, (button){"Cancel", .shortcut = RP_KEY_ESCAPE}))
        sheet_close(self, widgets);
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
    box body = sheet_frame(self, widgets, title, height, &buttons);
    for (form_field which = 0; which < FORM_SIZE; which++) {
        if (!form_has(self, which))
            continue;
        box row = cut_top(&body, field_height(which));
        cut_top(&body, SPACE_S);
        box caption = cut_left(&row, CAPTION_WIDTH);
        ui_label(widgets, cut_top(&caption, CONTROL_HEIGHT), INK_MUTED, fields[which].caption);
        ui_text_field(widgets, row,
                      (text_field){fields[which].caption, fields[which].placeholder, ICON_NONE},
                      &self->sheet.form[which]);
    }
    return answer_buttons(self, widgets, buttons, confirm) || ui_take_key(widgets, RP_KEY_RETURN);
}

static void game_sheet(dialog *self, ui *widgets, bool recorded)
{
    char title[PATH_SIZE];
    text_format(title, sizeof title, "%s %s", recorded ? "Record" : "Play",
                dialog_engine(self)->name);
    const button start = {recorded ? "Start recording" : "Start", .look = LOOK_PRIMARY};
    if (!form(self, widgets, title, start))
        return;
    if (form_has(self, FORM_CORE) && !*self->sheet.form[FORM_CORE].text) {
        error_set(&self->sheet.error, RP_BAD_USAGE, "Name the core that is to run the game.");
        widgets->focus = ui_name(fields[FORM_CORE].caption);
        return;
    }
    start_game(self, recorded);
    sheet_close(self, widgets);
}

static void edit_sheet(dialog *self, ui *widgets)
{
    if (form(self, widgets, "Edit the recording", (button){"Save", .look = LOOK_PRIMARY}) &&
        save_edits(self, &self->sheet.error))
        sheet_close(self, widgets);
}

static void delete_sheet(dialog *self, ui *widgets)
{
    const entry *doomed = library_find(&self->library, self->sheet.path);
    box buttons;
    box body =
        sheet_frame(self, widgets, "Delete this recording?", 3 * LINE_HEIGHT + SPACE_S, &buttons);
    ui_label(widgets, cut_top(&body, LINE_HEIGHT), INK_STRONG, doomed ? entry_title(doomed) : "");
    ui_label(widgets, cut_top(&body, LINE_HEIGHT), INK_SMALL, path_name(self->sheet.path));
    ui_label(widgets, cut_bottom(&body, LINE_HEIGHT), INK_MUTED, "The file is removed for good.");
    if (answer_buttons(self, widgets, buttons, (button){"Delete", .look = LOOK_DANGER}) &&
        delete_recording(self, &self->sheet.error))
        sheet_close(self, widgets);
}

void sheet_pass(dialog *self, ui *widgets)
{
    const sheet_kind kind = self->sheet.kind;
    widgets->tip = NULL;
    if (kind == SHEET_EDIT)
        edit_sheet(self, widgets);
    else if (kind == SHEET_DELETE)
        delete_sheet(self, widgets);
    else if (kind == SHEET_KEYS)
        keys_sheet(self, widgets);
    else
        game_sheet(self, widgets, kind == SHEET_RECORD);
}
