/* Lays out the dialog: engines, recordings and details, between a heading and a status line. */
#include "gui/dialog/dialog.h"

#include "common/text.h"
#include "engines/engines.h"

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
    self->sheet.form[FORM_NOTES].has_lines = true;
    self->game_pool = pool_new(1);
    self->errand_pool = pool_new(1);
    if (self->game_pool && self->errand_pool)
        return self;
    dialog_free(self);
    return NULL;
}

void dialog_free(dialog *self)
{
    self->closing = true;
    if (self->game_pool)
        pool_free(self->game_pool);
    if (self->errand_pool)
        pool_free(self->errand_pool);
    library_clear(&self->library);
    free(self->listed.items);
    album_clear(&self->album);
    picture_clear(&self->picture);
    string_list_clear(&self->sheet.settings);
    free(self);
}

const rp_engine *dialog_engine(const dialog *self)
{
    return engine_at(self->engines.selected);
}

entry *dialog_selection(const dialog *self)
{
    const size_t index = self->recordings.selected;
    return index < self->listed.count ? self->listed.items[index].entry : NULL;
}

void dialog_report(dialog *self, bool bad, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(self->status, sizeof self->status, format, arguments);
    va_end(arguments);
    self->status_is_bad = bad;
}

static size_t engine_count(void)
{
    size_t count = 0;
    while (engine_at(count))
        count++;
    return count;
}

static bool belongs_to(const entry *candidate, const rp_engine *engine)
{
    return !engine || entry_is_of(candidate, engine->name);
}

static void list_recordings(dialog *self)
{
    self->listed.count = 0;
    self->needs_listing = false;
    for (size_t i = 0; i < self->library.entries.count; i++) {
        const listed_entry candidate = {&self->library.entries.items[i], self};
        if (belongs_to(candidate.entry, dialog_engine(self)) &&
            entry_matches(candidate.entry, self->filter.text) &&
            LIST_ADD(&self->listed, candidate) &&
            strcmp(candidate.entry->path, self->chosen_path) == 0)
            self->recordings.selected = self->listed.count - 1;
    }
}

static void scan(dialog *self)
{
    library_scan(&self->library);
    self->needs_scan = false;
    list_recordings(self);
}

void dialog_reveal(dialog *self, const char *path)
{
    text_copy(self->chosen_path, PATH_SIZE, path);
    scan(self);
    const entry *found = library_find(&self->library, self->chosen_path);
    if (!found || found == dialog_selection(self))
        return;
    editor_set(&self->filter, "");
    if (!belongs_to(found, dialog_engine(self))) {
        self->engines.selected = 0;
        while (!belongs_to(found, dialog_engine(self)))
            self->engines.selected++;
    }
    self->recordings.revealed = SIZE_MAX;
    list_recordings(self);
}

void dialog_drop(dialog *self, const char *path)
{
    char absolute[PATH_SIZE];
    if (self->sheet.kind == SHEET_PLAY || self->sheet.kind == SHEET_RECORD) {
        editor_set(&self->sheet.form[text_ends_with(path, ".so") ? FORM_CORE : FORM_GAME], path);
    } else if (os_is_folder(path) || os_is_stream(path) || !os_absolute_path(absolute, path)) {
        dialog_report(self, true, "%s is no recording.", path_name(path));
    } else if (!self->sheet.kind && string_list_add(&self->library.dropped, absolute)) {
        dialog_reveal(self, absolute);
        dialog_report(self, false, "Opened %s", absolute);
    }
}

static void engine_row(void *user, ui *widgets, size_t index, box area)
{
    const dialog *self = user;
    const library *known = &self->library;
    const rp_engine *engine = engine_at(index);
    size_t count = 0;
    for (size_t i = 0; i < known->entries.count; i++)
        count += belongs_to(&known->entries.items[i], engine);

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
        self->recordings = (list_state){0};
        self->chosen_path[0] = '\0';
        list_recordings(self);
    }
}

static void engine_buttons(dialog *self, ui *widgets, box *rest, const rp_engine *engine)
{
    const button keys = {.icon = ICON_KEYBOARD,
                         .tip = "Keyboard settings (Ctrl+K)",
                         .shortcut = CTRL + RP_KEY_LETTER('K')};
    const button play = {"Play game", ICON_PLAY, .tip = "Play without recording (Ctrl+G)",
                         .shortcut = CTRL + RP_KEY_LETTER('G')};
    const button take = {"Record", ICON_RECORD, .tip = "Play and record (Ctrl+R)",
                         .shortcut = CTRL + RP_KEY_LETTER('R'), .icon_colour = COLOUR_BAD};
    const bool has_keys = engine_key_count(engine) > 0;
    const float width = (has_keys ? CONTROL_HEIGHT + SPACE_S : 0) + ui_button_width(widgets, play) +
                        SPACE_S + ui_button_width(widgets, take);
    box row = box_centred(cut_right(rest, width), width, CONTROL_HEIGHT);
    cut_right(rest, SPACE_L);

    if (has_keys && ui_button_left(widgets, &row, keys))
        sheet_open(self, widgets, SHEET_KEYS);
    if (ui_button_left(widgets, &row, play)) {
        if (engine_needs_core(engine))
            sheet_open(self, widgets, SHEET_PLAY);
        else
            start_game(self, false);
    }
    if (ui_button_left(widgets, &row, take))
        sheet_open(self, widgets, SHEET_RECORD);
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
        scan(self);
    if (widgets->event.kind == UI_KEY || widgets->event.kind == UI_PRESS)
        self->status[0] = '\0';
    if (!widgets->focus)
        widgets->focus = ui_name(RECORDINGS_LIST);
    self->closing |= ui_take_key(widgets, CTRL + RP_KEY_LETTER('Q'));
    widgets->inert = self->sheet.kind != SHEET_NONE;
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
        list_recordings(self);
    if (dialog_selection(self) && details.width > 0)
        details_pane(self, widgets, details);

    widgets->inert = false;
    if (self->sheet.kind)
        sheet_pass(self, widgets);
}
