/* Lists the games under a caption for each kind, and offers to add one. */
#include "gui/dialog/sidebar.h"

#include "common/text.h"
#include "gui/dialog/modals.h"

#define GAMES_LIST "games"

enum { ROW_HEIGHT = 34, CAPTION_HEIGHT = 32, LOGO_SIZE = 22, RING_INSET = 3 };

/* The caption above a row, or NULL. The row after the games is that of all recordings. */
static const char *caption_above(const game_list *games, size_t index)
{
    static const char *const captions[] = {"ENGINES", "PROGRAMS", "PROJECTS"};
    if (index == games->count)
        return "RECORDINGS";
    const game_kind kind = games->items[index].kind;
    return index == 0 || games->items[index - 1].kind != kind ? captions[kind] : NULL;
}

static float row_bottom(const game_list *games, size_t index)
{
    float bottom = 0;
    for (size_t i = 0; i <= index; i++)
        bottom += caption_above(games, i) ? CAPTION_HEIGHT + ROW_HEIGHT : ROW_HEIGHT;
    return bottom;
}

static void game_row(dialog *self, ui *widgets, size_t index, box area)
{
    const ui_id id = ui_name(GAMES_LIST);
    const game *shown = index < self->games.count ? &self->games.items[index] : NULL;
    if (ui_take_press(widgets, id, area)) {
        self->sidebar.selected = index;
        widgets->focus = id;
    }
    const bool is_selected = index == self->sidebar.selected;
    area = box_inset(area, 0, 1);
    if (is_selected || ui_hovers(widgets, area))
        ui_fill(widgets, area, RADIUS, is_selected ? COLOUR_SELECTED : COLOUR_HOVER);
    if (is_selected)
        ui_focus_ring(widgets, id, box_inset(area, RING_INSET, RING_INSET), RADIUS - RING_INSET);

    size_t count = 0;
    for (size_t i = 0; i < self->known.entries.count; i++)
        count += entry_is_of(&self->known.entries.items[i], shown);
    char number[DURATION_TEXT_SIZE] = "";
    if (count > 0)
        text_format(number, sizeof number, "%zu", count);
    area = box_inset(area, SPACE_M, 0);
    ui_label_right(widgets, &area, INK_SMALL, number);
    cut_right(&area, SPACE_XS);
    ui_label(widgets, area, is_selected ? INK_STRONG : INK_MUTED, shown ? shown->name : "All");
}

static void take_keys(dialog *self, ui *widgets)
{
    list_state *state = &self->sidebar;
    const size_t rows = self->games.count + 1;
    if (ui_take_key(widgets, CTRL + KEY_PAGE_DOWN))
        state->selected = (state->selected + 1) % rows;
    if (ui_take_key(widgets, CTRL + KEY_PAGE_UP))
        state->selected = (state->selected + rows - 1) % rows;
    if (!ui_focusable(widgets, ui_name(GAMES_LIST)))
        return;
    ui_list_keys(widgets, state, rows, rows);
    if (ui_take_key(widgets, RP_KEY_RETURN))
        widgets->focus = ui_name(RECORDINGS_LIST);
}

/* Its rows are not of one height, as those of ui_list() are. */
static void games_list(dialog *self, ui *widgets, box area)
{
    list_state *state = &self->sidebar;
    const game_list *games = &self->games;
    if (state->revealed != state->selected) {
        const float bottom = row_bottom(games, state->selected);
        state->offset =
            clamped(state->offset, bottom - area.height, bottom - ROW_HEIGHT - CAPTION_HEIGHT);
        state->revealed = state->selected;
    }
    const box outside = ui_clip(widgets, area);
    box rest =
        ui_scroll(widgets, GAMES_LIST, area, row_bottom(games, games->count), &state->offset);
    for (size_t i = 0; i <= games->count; i++) {
        if (caption_above(games, i)) {
            box caption = box_inset(cut_top(&rest, CAPTION_HEIGHT), SPACE_M, 0);
            ui_label(widgets, cut_bottom(&caption, LINE_HEIGHT + SPACE_XS),
                     (ink){STYLE_SMALL, COLOUR_FAINT}, caption_above(games, i));
        }
        game_row(self, widgets, i, cut_top(&rest, ROW_HEIGHT));
    }
    widgets->clip = outside;
}

static void adding_buttons(dialog *self, ui *widgets, box area)
{
    if (ui_button(widgets, cut_top(&area, CONTROL_HEIGHT),
                  (button){"Add a program", ICON_PLUS, .tip = "Add a game by its command (Ctrl+N)",
                           .shortcut = CTRL + RP_KEY_LETTER('N')}))
        modal_open_to_add(self, widgets, MODAL_PROGRAM);
    if (ui_button(widgets, cut_bottom(&area, CONTROL_HEIGHT),
                  (button){"Open a project", ICON_FOLDER, .tip = "Open a reprise.ini (Ctrl+O)",
                           .shortcut = CTRL + RP_KEY_LETTER('O')}))
        modal_open_to_add(self, widgets, MODAL_PROJECT);
}

void sidebar_pane(dialog *self, ui *widgets, box area, float heading_height)
{
    ui_fill(widgets, area, 0, COLOUR_SUNKEN);
    box heading = box_inset((box){area.x, area.y, area.width, heading_height}, SPACE_L, 0);
    ui_icon(widgets, cut_left(&heading, LOGO_SIZE), ICON_FILM, LOGO_SIZE, COLOUR_ACCENT);
    cut_left(&heading, SPACE_S);
    ui_label(widgets, heading, INK_TITLE, "Reprise");

    cut_top(&area, heading_height - SPACE_L);
    area = box_inset(area, SPACE_S, SPACE_S);
    const box buttons = cut_bottom(&area, 2 * CONTROL_HEIGHT + SPACE_S);
    cut_bottom(&area, SPACE_S);
    const size_t before = self->sidebar.selected;
    take_keys(self, widgets);
    games_list(self, widgets, area);
    if (self->sidebar.selected != before) {
        self->rows = (list_state){0};
        self->chosen_path[0] = '\0';
        dialog_list(self);
    }
    adding_buttons(self, widgets, buttons);
}
