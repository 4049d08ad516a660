/* Lays out an editor's text, and turns places on the screen into offsets and back. */
#include "gui/ui/text_field.h"

#include "gui/ui/label.h"

#include <math.h>

#define CARET_WIDTH 1.5f
#define SELECTION_COLOUR 0x6074AEFAu

typedef struct layout {
    ui *context;
    editor *edited;
    box view; /* the part of the field that shows text */
} layout;

typedef struct line {
    size_t start, end; /* the end is past the space or newline at which it wraps */
    size_t number;
    bool last;
} line;

static line line_from(const layout *self, size_t start, size_t number)
{
    const char *text = self->edited->text + start;
    const size_t size = self->edited->has_lines
                            ? ui_wrapped_line(self->context, STYLE_BODY, text, self->view.width)
                            : strlen(text);
    return (line){start, start + size, number, !text[size] && (!size || text[size - 1] != '\n')};
}

/* The first line that holds the offset or has the number, or else the last one. */
static line find_line(const layout *self, size_t offset, size_t number)
{
    line found = line_from(self, 0, 0);
    while (!found.last && offset >= found.end && found.number < number)
        found = line_from(self, found.end, found.number + 1);
    return found;
}

static float x_of(const layout *self, line in, size_t offset)
{
    return ui_measure(self->context, STYLE_BODY, self->edited->text + in.start, offset - in.start);
}

static size_t offset_at(const layout *self, size_t number, float x)
{
    const char *text = self->edited->text;
    const line in = find_line(self, SIZE_MAX, number);
    const size_t end = in.last ? in.end : character_before(text, in.end);
    const size_t left = in.start + ui_fitting(self->context, STYLE_BODY, text + in.start, x);
    if (left >= end)
        return end;
    const size_t right = character_after(text, left);
    return x - x_of(self, in, left) < x_of(self, in, right) - x ? left : right;
}

/* Where the text starts on the screen. */
static box origin(const layout *self)
{
    box place = {self->view.x, self->view.y, self->view.width, LINE_HEIGHT};
    if (self->edited->has_lines) {
        place.y -= self->edited->offset;
    } else {
        place.x -= self->edited->offset;
        place.width += self->edited->offset;
    }
    return place;
}

static void follow_mouse(const layout *self, ui_id id, box area)
{
    ui *context = self->context;
    const bool pressed = ui_take_press(context, id, area);
    if (!pressed && !(context->pressed == id && ui_take(context, UI_MOVE)))
        return;
    const box start = origin(self);
    const size_t number = (size_t)fmaxf((context->mouse_y - start.y) / LINE_HEIGHT, 0);
    editor_move(self->edited, offset_at(self, number, context->mouse_x - start.x),
                !pressed || (context->event.chord & SHIFT));
    if (pressed && context->event.amount == 2)
        editor_select_word(self->edited);
    context->focus = id;
}

static void change_line(const layout *self)
{
    editor *edited = self->edited;
    const int32_t key = self->context->event.chord & ~SHIFT;
    if ((key != RP_KEY_UP && key != RP_KEY_DOWN) || !ui_take(self->context, UI_KEY))
        return;
    const line in = find_line(self, edited->caret, SIZE_MAX);
    const size_t number = key == RP_KEY_DOWN ? in.number + 1 : in.number - (in.number > 0);
    editor_move(edited, offset_at(self, number, x_of(self, in, edited->caret)),
                self->context->event.chord & SHIFT);
}

static void reveal_caret(const layout *self)
{
    editor *edited = self->edited;
    const line in = find_line(self, edited->caret, SIZE_MAX);
    if (edited->has_lines) {
        const float top = (float)(in.number * LINE_HEIGHT);
        edited->offset = clamped(edited->offset, top + LINE_HEIGHT - self->view.height, top);
        return;
    }
    const float room = self->view.width - CARET_WIDTH;
    const float x = x_of(self, in, edited->caret);
    const float hidden = fmaxf(x_of(self, in, in.end) - room, 0);
    edited->offset = clamped(fminf(edited->offset, hidden), x - room, x);
}

static void draw_line(const layout *self, line in, bool focused)
{
    const editor *edited = self->edited;
    box area = origin(self);
    area.y += (float)(in.number * LINE_HEIGHT);
    const size_t end = in.end - (in.end > in.start && edited->text[in.end - 1] == '\n');
    const size_t from = editor_start(edited) > in.start ? editor_start(edited) : in.start;
    const size_t to = editor_end(edited) < end ? editor_end(edited) : end;
    if (focused && from < to) {
        const float left = x_of(self, in, from);
        ui_fill(self->context, (box){area.x + left, area.y, x_of(self, in, to) - left, area.height},
                0, SELECTION_COLOUR);
    }
    ui_draw_text(self->context, area, INK_BODY, edited->text + in.start, end - in.start);
    if (focused && edited->caret >= in.start && (edited->caret < in.end || in.last))
        ui_fill(self->context,
                (box){area.x + x_of(self, in, edited->caret), area.y, CARET_WIDTH, area.height}, 0,
                COLOUR_ACCENT);
}

static void draw_lines(const layout *self, bool focused)
{
    const box outside = ui_clip(self->context, self->view);
    line next = line_from(self, 0, 0);
    draw_line(self, next, focused);
    while (!next.last) {
        next = line_from(self, next.end, next.number + 1);
        draw_line(self, next, focused);
    }
    self->context->clip = outside;
}

bool ui_text_field(ui *self, box area, text_field shown, editor *edited)
{
    const ui_id id = ui_name(shown.name);
    layout laid = {self, edited, box_inset(area, SPACE_S, (CONTROL_HEIGHT - LINE_HEIGHT) / 2.0f)};
    const box icon_area = cut_left(&laid.view, shown.icon ? ICON_SIZE + SPACE_XS : 0);
    cut_left(&laid.view, 2);

    follow_mouse(&laid, id, area);
    const bool focused = ui_focusable(self, id);
    if (focused) {
        if (edited->has_lines)
            change_line(&laid);
        editor_take_event(edited, self);
        reveal_caret(&laid);
    }

    ui_fill(self, area, RADIUS, COLOUR_SUNKEN);
    ui_outline(self, area, RADIUS, 1, focused ? COLOUR_ACCENT : COLOUR_LINE);
    if (shown.icon)
        ui_icon(self, icon_area, shown.icon, ICON_SIZE, COLOUR_FAINT);
    if (!*edited->text && shown.placeholder)
        ui_label(self, origin(&laid), (ink){STYLE_BODY, COLOUR_FAINT}, shown.placeholder);
    draw_lines(&laid, focused);
    return focused;
}
