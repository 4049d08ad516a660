/* Lays out the dialog: engines, recordings and details, between a heading and a status line. */
#include "gui/dialog/dialog.h"

#include "common/text.h"
#include "engines/engines.h"
#include "gui/dialog/actions.h"
#include "gui/dialog/details.h"
#include "gui/dialog/key_bindings.h"
#include "gui/dialog/modals.h"
#include "gui/dialog/rows.h"

#include <stdlib.h>

enum { HEADING_HEIGHT = 72, STATUS_HEIGHT = 32, ENGINE_ROW_HEIGHT = 36, LOGO_SIZE = 22 };
enum {
    NARROWEST_SIDEBAR = 152,
    WIDEST_SIDEBAR = 200,
    NARROWEST_DETAILS = 272,
    WIDEST_DETAILS = 400
};
#define SIDEBAR_SHARE 0.17f
#define DETAILS_SHARE 0.38f

dialog *dialog_new(void)
{
    dialog *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->needs_scan = true;
    self->modal.form[FORM_NOTES].has_lines = true;
    self->game_pool = pool_new(1);
    self->verifying_pool = pool_new(1);
    if (self->game_pool && self->verifying_pool)
        return self;
    dialog_free(self);
    return NULL;
}

void dialog_free(dialog *self)
{
    self->closing = true;
    if (self->game_pool)
        pool_free(self->game_pool);
    if (self->verifying_pool)
        pool_free(self->verifying_pool);
    recordings_clear(&self->known);
    free(self->listed.items);
    screenshots_clear(&self->screenshots);
    picture_clear(&self->picture);
    string_list_clear(&self->modal.settings);
    free(self);
}

static size_t engine_count(void)
{
    size_t count = 0;
    while (engine_at(count))
        count++;
    return count;
}

void dialog_drop(dialog *self, const char *path)
{
    char absolute[PATH_SIZE];
    if (self->modal.kind == MODAL_PLAY || self->modal.kind == MODAL_RECORD) {
        editor_set(&self->modal.form[text_ends_with(path, ".so") ? FORM_CORE : FORM_GAME], path);
    } else if (os_is_folder(path) || os_is_stream(path) || !os_absolute_path(absolute, path)) {
        dialog_report(self, true, "%s is no recording.", path_name(path));
    } else if (!self->modal.kind && string_list_add(&self->known.dropped, absolute)) {
        dialog_reveal(self, absolute);
        dialog_report(self, false, "Opened %s", absolute);
    }
}

static void engine_row(void *user, ui *widgets, size_t index, box area)
{
    const dialog *self = user;
    const recording_list *known = &self->known;
    const rp_engine *engine = engine_at(index);
    size_t count = 0;
    for (size_t i = 0; i < known->entries.count; i++)
        count += entry_is_of(&known->entries.items[i], engine);

    char number[DURATION_TEXT_SIZE] = "";
    if (count > 0)
        text_format(number, sizeof number, "%zu", count);
    area = box_inset(area, SPACE_M, 0);
    ui_label_right(widgets, &area, INK_SMALL, number);
    ui_label(widgets, area, index == self->engines.selected ? INK_STRONG : INK_MUTED,
             engine ? engine->name : "All");
}

static void sidebar(dialog *self, ui *widgets, box area)
{
    ui_fill(widgets, area, 0, COLOUR_SUNKEN);
    box heading = box_inset(cut_top(&area, HEADING_HEIGHT), SPACE_L, 0);
    ui_icon(widgets, cut_left(&heading, LOGO_SIZE), ICON_FILM, LOGO_SIZE, COLOUR_ACCENT);
    cut_left(&heading, SPACE_S);
    ui_label(widgets, heading, INK_TITLE, "Reprise");

    area = box_inset(area, SPACE_S, 0);
    ui_label(widgets, box_inset(cut_top(&area, LINE_HEIGHT + SPACE_XS), SPACE_M, 0),
             (ink){STYLE_SMALL, COLOUR_FAINT}, "ENGINES");
    const size_t before = self->engines.selected;
    const size_t rows = engine_count() + 1;
    if (ui_take_key(widgets, CTRL + KEY_PAGE_DOWN))
        self->engines.selected = (before + 1) % rows;
    if (ui_take_key(widgets, CTRL + KEY_PAGE_UP))
        self->engines.selected = (before + rows - 1) % rows;
    if (ui_list(widgets, "engines", area, &self->engines,
                (list_rows){rows, ENGINE_ROW_HEIGHT, engine_row, self}))
        widgets->focus = ui_name(RECORDINGS_LIST);
    if (self->engines.selected != before) {
        self->rows = (list_state){0};
        self->chosen_path[0] = '\0';
        dialog_list(self);
    }
}

static void engine_buttons(dialog *self, ui *widgets, box *rest, const rp_engine *engine)
{
    const button keys = {.icon = ICON_KEYBOARD,
                         .tip = "Keyboard settings (Ctrl+K)",
                         .shortcut = CTRL + RP_KEY_LETTER('K')};
    const button play = {"Play game", ICON_PLAY, .tip = "Play without recording (Ctrl+G)",
                         .shortcut = CTRL + RP_KEY_LETTER('G')};
    const button record_game = {"Record", ICON_RECORD, .tip = "Play and record (Ctrl+R)",
                                .shortcut = CTRL + RP_KEY_LETTER('R'), .icon_colour = COLOUR_BAD};
    const bool has_keys = engine_key_count(engine) > 0;
    const float width = (has_keys ? CONTROL_HEIGHT + SPACE_S : 0) + ui_button_width(widgets, play) +
                        SPACE_S + ui_button_width(widgets, record_game);
    box row = box_centred(cut_right(rest, width), width, CONTROL_HEIGHT);
    cut_right(rest, SPACE_L);

    if (has_keys && ui_button_left(widgets, &row, keys))
        modal_open(self, widgets, MODAL_KEYS);
    if (ui_button_left(widgets, &row, play)) {
        if (engine_needs_core(engine))
            modal_open(self, widgets, MODAL_PLAY);
        else
            start_game(self, false);
    }
    if (ui_button_left(widgets, &row, record_game))
        modal_open(self, widgets, MODAL_RECORD);
}

static void heading(dialog *self, ui *widgets, box area)
{
    const rp_engine *engine = dialog_engine(self);
    ui_fill(widgets, cut_bottom(&area, 1), 0, COLOUR_LINE);
    area = box_inset(area, SPACE_L, SPACE_M);
    if (engine)
        engine_buttons(self, widgets, &area, engine);
    ui_label(widgets, cut_top(&area, LINE_HEIGHT + SPACE_S), INK_TITLE,
             engine ? engine->name : "All recordings");
    const char *description = engine ? engine->description : "Choose an engine to play or record.";
    ui_label(widgets, area, INK_SMALL, description ? description : "");
}

static void status_line(const dialog *self, ui *widgets, box area)
{
    ui_fill(widgets, cut_top(&area, 1), 0, COLOUR_LINE);
    area = box_inset(area, SPACE_L, 0);
    if (*self->status)
        ui_label(widgets, area, (ink){STYLE_SMALL, self->status_is_bad ? COLOUR_BAD : COLOUR_TEXT},
                 self->status);
    else
        ui_label(
            widgets, area, (ink){STYLE_SMALL, COLOUR_FAINT},
            "Return plays back  ·  Tab moves on  ·  Type to filter  ·  Drop a file to open it");
}

void dialog_pass(dialog *self, ui *widgets)
{
    if (self->needs_scan)
        dialog_list(self);
    if (widgets->event.kind == UI_KEY || widgets->event.kind == UI_PRESS)
        self->status[0] = '\0';
    if (!widgets->focus)
        widgets->focus = ui_name(RECORDINGS_LIST);
    self->closing |= ui_take_key(widgets, CTRL + RP_KEY_LETTER('Q'));
    widgets->inert = self->modal.kind != MODAL_NONE;
    self->needs_scan |= ui_take_key(widgets, RP_KEY_F(5));

    box rest = widgets->screen;
    ui_fill(widgets, rest, 0, COLOUR_BASE);
    sidebar(
        self, widgets,
        cut_left(&rest, clamped(rest.width * SIDEBAR_SHARE, NARROWEST_SIDEBAR, WIDEST_SIDEBAR)));
    heading(self, widgets, cut_top(&rest, HEADING_HEIGHT));
    status_line(self, widgets, cut_bottom(&rest, STATUS_HEIGHT));
    const float details_width =
        clamped(rest.width * DETAILS_SHARE, NARROWEST_DETAILS, WIDEST_DETAILS);
    const box details = cut_right(&rest, self->listed.count > 0 ? details_width : 0);
    recordings_pane(self, widgets, rest);
    if (self->needs_listing)
        dialog_list(self);
    if (dialog_selection(self) && details.width > 0)
        details_pane(self, widgets, details);

    widgets->inert = false;
    if (self->modal.kind)
        modal_pass(self, widgets);
}
