/* Draws each widget, and lets it answer the event of the pass. */
#include "gui/ui/widgets.h"

#include <math.h>

enum { ICON_GAP = 6, BAR_WIDTH = 4, SHORTEST_BAR = 24, WHEEL_STEP = 48, TRACK_HEIGHT = 4 };

static const struct {
    colour ground;
    ink label;
} looks[] = {
    [LOOK_PLAIN] = {COLOUR_RAISED, {STYLE_BODY, COLOUR_TEXT}},
    [LOOK_QUIET] = {0, {STYLE_BODY, COLOUR_TEXT}},
    [LOOK_PRIMARY] = {COLOUR_ACCENT, {STYLE_STRONG, COLOUR_SUNKEN}},
    [LOOK_DANGER] = {COLOUR_BAD, {STYLE_STRONG, COLOUR_SUNKEN}},
};

static float content_width(const ui *self, button shown)
{
    if (!shown.label)
        return ICON_SIZE;
    return ui_width(self, looks[shown.look].label.style, shown.label) +
           (shown.icon ? ICON_SIZE + ICON_GAP : 0);
}

float ui_button_width(const ui *self, button shown)
{
    return shown.label ? content_width(self, shown) + 2 * SPACE_M : CONTROL_HEIGHT;
}

static void draw_button(ui *self, box area, button shown, bool lit)
{
    const button_look look = shown.disabled && shown.look != LOOK_QUIET ? LOOK_PLAIN : shown.look;
    ink pen = looks[look].label;
    if (shown.disabled)
        pen.colour = shown.icon_colour = COLOUR_FAINT;
    ui_fill(self, area, RADIUS, looks[look].ground);
    if (lit)
        ui_fill(self, area, RADIUS, COLOUR_HOVER);

    box content = box_centred(area, fminf(content_width(self, shown), area.width), area.height);
    if (shown.icon) {
        ui_icon(self, cut_left(&content, ICON_SIZE), shown.icon, ICON_SIZE,
                shown.icon_colour ? shown.icon_colour : pen.colour);
        cut_left(&content, ICON_GAP);
    }
    if (shown.label)
        ui_label(self, content, pen, shown.label);
}

static bool take_release(ui *self, ui_id id)
{
    if (self->pressed != id || !ui_take(self, UI_RELEASE))
        return false;
    self->pressed = 0;
    return true;
}

bool ui_button(ui *self, box area, button shown)
{
    const ui_id id = ui_name(shown.tip ? shown.tip : shown.label);
    const bool hovered = ui_hovers(self, area);
    draw_button(self, area, shown, hovered && !shown.disabled && self->pressed != id);
    if (shown.disabled)
        return false;

    const bool focused = ui_focusable(self, id);
    ui_focus_ring(self, id, area, RADIUS);
    if (shown.tip && (hovered || (self->by_keyboard && focused))) {
        self->tip = shown.tip;
        self->tip_anchor = area;
    }
    ui_take_press(self, id, area);
    return (take_release(self, id) && hovered) ||
           (focused && (ui_take_key(self, RP_KEY_SPACE) || ui_take_key(self, RP_KEY_RETURN))) ||
           (shown.shortcut && ui_take_key(self, shown.shortcut));
}

static float gap_after(button shown)
{
    return shown.look == LOOK_QUIET ? 0 : SPACE_S;
}

bool ui_button_left(ui *self, box *row, button shown)
{
    const box area = cut_left(row, ui_button_width(self, shown));
    cut_left(row, gap_after(shown));
    return ui_button(self, area, shown);
}

bool ui_button_right(ui *self, box *row, button shown)
{
    const box area = cut_right(row, ui_button_width(self, shown));
    cut_right(row, gap_after(shown));
    return ui_button(self, area, shown);
}

box ui_scroll(ui *self, const char *name, box area, float content_height, float *offset)
{
    const float hidden = fmaxf(content_height - area.height, 0);
    if (ui_hovers(self, area) && ui_take(self, UI_WHEEL))
        *offset -= (float)(self->event.amount * WHEEL_STEP);
    if (hidden > 0) {
        const ui_id id = ~ui_name(name);
        const box track = cut_right(&area, SPACE_M);
        const float length = fmaxf(track.height * track.height / content_height, SHORTEST_BAR);
        const float travel = fmaxf(track.height - length, 1);
        ui_take_press(self, id, track);
        if (self->pressed == id)
            *offset = (self->mouse_y - track.y - length / 2) / travel * hidden;
        const box bar = {track.x + (track.width - BAR_WIDTH) / 2,
                         track.y + clamped(*offset / hidden, 0, 1) * travel, BAR_WIDTH, length};
        ui_fill(self, bar, BAR_WIDTH / 2.0f, ui_hovers(self, track) ? COLOUR_MUTED : COLOUR_FAINT);
    }
    *offset = clamped(*offset, 0, hidden);
    return (box){area.x, area.y - *offset, area.width, content_height};
}

void ui_list_keys(ui *self, list_state *state, size_t count, size_t page)
{
    const struct {
        int32_t key;
        int64_t step;
    } moves[] = {
        {RP_KEY_UP, -1},
        {RP_KEY_DOWN, 1},
        {KEY_PAGE_UP, -(int64_t)page},
        {KEY_PAGE_DOWN, (int64_t)page},
        {KEY_HOME, -(int64_t)count},
        {KEY_END, (int64_t)count},
    };
    for (size_t i = 0; i < COUNT_OF(moves) && count > 0; i++) {
        if (!ui_take_key(self, moves[i].key))
            continue;
        const int64_t wanted = (int64_t)state->selected + moves[i].step;
        state->selected = wanted < 0 ? 0 : wanted < (int64_t)count ? (size_t)wanted : count - 1;
    }
}

static void reveal_selection(list_state *state, float row_height, float view_height)
{
    if (state->revealed == state->selected)
        return;
    const float top = (float)state->selected * row_height;
    state->offset = clamped(state->offset, top + row_height - view_height, top);
    state->revealed = state->selected;
}

/* True where it has been double-clicked. */
static bool list_row(ui *self, ui_id id, box area, list_state *state, size_t index)
{
    const bool clicked = ui_take_press(self, id, area);
    if (clicked) {
        state->selected = index;
        self->focus = id;
    }
    const box face = box_inset(area, 0, 1);
    if (index == state->selected)
        ui_fill(self, face, RADIUS, COLOUR_SELECTED);
    else if (ui_hovers(self, area))
        ui_fill(self, face, RADIUS, COLOUR_HOVER);
    if (index == state->selected)
        ui_focus_ring(self, id, box_inset(face, 3, 3), RADIUS - 3);
    return clicked && self->event.amount == 2;
}

bool ui_list(ui *self, const char *name, box area, list_state *state, list_rows rows)
{
    if (rows.count == 0)
        return false;
    const ui_id id = ui_name(name);
    const bool focused = ui_focusable(self, id);
    if (state->selected >= rows.count)
        state->selected = rows.count - 1;
    if (focused)
        ui_list_keys(self, state, rows.count, (size_t)(area.height / rows.height));
    reveal_selection(state, rows.height, area.height);

    const box outside = ui_clip(self, area);
    const box content =
        ui_scroll(self, name, area, (float)rows.count * rows.height, &state->offset);
    bool opened = focused && ui_take_key(self, RP_KEY_RETURN);
    for (size_t i = (size_t)(state->offset / rows.height); i < rows.count; i++) {
        const box row = {content.x, content.y + (float)i * rows.height, content.width, rows.height};
        if (row.y >= area.y + area.height)
            break;
        opened |= list_row(self, id, row, state, i);
        rows.draw(rows.user, self, i, row);
    }
    self->clip = outside;
    return opened;
}

void ui_progress(ui *self, box area, float share)
{
    box track = box_centred(area, area.width, TRACK_HEIGHT);
    ui_fill(self, track, TRACK_HEIGHT / 2.0f, COLOUR_LINE);
    track.width *= clamped(share, 0, 1);
    ui_fill(self, track, TRACK_HEIGHT / 2.0f, COLOUR_ACCENT);
}

bool ui_drag(ui *self, const char *name, box area, float *share)
{
    const ui_id id = ui_name(name);
    ui_take_press(self, id, box_inset(area, -SPACE_S, 0));
    *share = clamped((self->mouse_x - area.x) / fmaxf(area.width, 1), 0, 1);
    return self->pressed == id;
}
