/* Runs a pass: hands out its event, moves the focus, and collects draw commands. */
#include "gui/ui/ui.h"

#include "common/hash.h"
#include "common/text.h"

#include <stdlib.h>

enum { RING_WIDTH = 2, RING_OFFSET = 3, TIP_HEIGHT = 26 };

void ui_begin(ui *self, float width, float height, const ui_event *event)
{
    self->event = *event;
    self->screen = self->clip = (box){0, 0, width, height};
    self->inert = false;
    self->tip = NULL;
    self->focusable.count = 0;
    self->commands.count = 0;
    buffer_rewind(&self->texts);
    if (event->kind == UI_MOVE || event->kind == UI_PRESS || event->kind == UI_RELEASE) {
        self->mouse_x = event->x;
        self->mouse_y = event->y;
    }
    if (event->kind == UI_KEY || event->kind == UI_PRESS)
        self->by_keyboard = event->kind == UI_KEY;
}

static void move_focus(ui *self, bool forward)
{
    const size_t count = self->focusable.count;
    if (count == 0)
        return;
    size_t next = forward ? 0 : count - 1;
    for (size_t i = 0; i < count; i++) {
        if (self->focusable.items[i] == self->focus)
            next = (i + (forward ? 1 : count - 1)) % count;
    }
    self->focus = self->focusable.items[next];
}

static void draw_tip(ui *self)
{
    const box anchor = self->tip_anchor;
    const size_t size = strlen(self->tip);
    const float width = ui_measure(self, STYLE_SMALL, self->tip, size) + 2 * SPACE_S;
    box area = box_centred(anchor, width, TIP_HEIGHT);
    area.x = clamped(area.x, SPACE_XS, self->screen.width - width - SPACE_XS);
    area.y = anchor.y > self->screen.height / 2 ? anchor.y - TIP_HEIGHT - SPACE_XS
                                                : anchor.y + anchor.height + SPACE_XS;
    ui_fill(self, area, RADIUS, COLOUR_SUNKEN);
    ui_outline(self, area, RADIUS, 1, COLOUR_LINE);
    ui_draw_text(self, box_inset(area, SPACE_S, 0), (ink){STYLE_SMALL, COLOUR_TEXT}, self->tip,
                 size);
}

void ui_end(ui *self)
{
    self->inert = false;
    self->clip = self->screen;
    if (ui_take_key(self, RP_KEY_TAB))
        move_focus(self, true);
    if (ui_take_key(self, SHIFT + RP_KEY_TAB))
        move_focus(self, false);
    if (ui_take(self, UI_RELEASE))
        self->pressed = 0;
    if (self->tip)
        draw_tip(self);
}

void ui_clear(ui *self)
{
    free(self->focusable.items);
    free(self->commands.items);
    buffer_clear(&self->texts);
}

ui_id ui_name(const char *name)
{
    return hash_text(name);
}

bool ui_take(ui *self, ui_event_kind kind)
{
    if (self->inert || self->event.kind != kind)
        return false;
    self->event.kind = UI_NOTHING;
    return true;
}

bool ui_take_key(ui *self, int32_t chord)
{
    return self->event.chord == chord && ui_take(self, UI_KEY);
}

bool ui_hovers(const ui *self, box area)
{
    return !self->inert && box_holds(box_overlap(area, self->clip), self->mouse_x, self->mouse_y);
}

bool ui_focusable(ui *self, ui_id id)
{
    return !self->inert && LIST_ADD(&self->focusable, id) && self->focus == id;
}

bool ui_take_press(ui *self, ui_id id, box area)
{
    if (!ui_hovers(self, area) || !ui_take(self, UI_PRESS))
        return false;
    self->pressed = id;
    return true;
}

box ui_clip(ui *self, box area)
{
    const box before = self->clip;
    self->clip = box_overlap(before, area);
    return before;
}

/* Where memory runs out, something is missing from one picture. */
static void add_command(ui *self, draw_command command)
{
    const box seen = box_overlap(command.area, self->clip);
    command.clip = self->clip;
    if (seen.width > 0 && seen.height > 0)
        (void)LIST_ADD(&self->commands, command);
}

void ui_fill(ui *self, box area, float radius, colour paint)
{
    add_command(self, (draw_command){DRAW_FILL, area, .ink.colour = paint, .radius = radius});
}

void ui_outline(ui *self, box area, float radius, float thickness, colour paint)
{
    add_command(self, (draw_command){DRAW_OUTLINE, area, .ink.colour = paint, .radius = radius,
                                     .thickness = thickness});
}

void ui_icon(ui *self, box area, icon shown, float size, colour paint)
{
    add_command(self, (draw_command){DRAW_ICON, box_centred(area, size, size), .ink.colour = paint,
                                     .icon = shown});
}

void ui_draw_picture(ui *self, box area, ui_picture shown)
{
    add_command(self, (draw_command){DRAW_PICTURE, area, .picture = shown});
}

void ui_focus_ring(ui *self, ui_id id, box area, float radius)
{
    if (self->by_keyboard && self->focus == id && !self->inert)
        ui_outline(self, box_inset(area, -RING_OFFSET, -RING_OFFSET), radius + RING_OFFSET,
                   RING_WIDTH, COLOUR_ACCENT);
}

/* Tabs and line breaks are left to the font, which draws them as spaces. */
static void put_shown(buffer *out, const char *text, size_t size)
{
    char escape[ESCAPE_SIZE];
    for (const char *end = text + size; text < end;) {
        const text_character next = text_first_character(text, (size_t)(end - text));
        if (text_is_control(next.code) && !strchr("\t\r\n", *text))
            put_format(out, "%s", text_escape(escape, next.code));
        else
            put_bytes(out, text, next.size);
        text += next.size;
    }
}

float ui_measure(const ui *self, text_style style, const char *text, size_t size)
{
    if (!text_has_control(text, size))
        return self->host.measure(self->host.user, style, text, size);
    buffer escaped = {0};
    put_shown(&escaped, text, size);
    const char *shown = buffer_text(&escaped);
    const float width = self->host.measure(self->host.user, style, shown, strlen(shown));
    buffer_clear(&escaped);
    return width;
}

void ui_draw_text(ui *self, box area, ink pen, const char *text, size_t size)
{
    const size_t start = self->texts.size;
    put_shown(&self->texts, text, size);
    put_u8(&self->texts, 0);
    if (size > 0 && !self->texts.failed)
        add_command(self, (draw_command){DRAW_TEXT, area, .ink = pen, .text_start = start});
}

const char *ui_command_text(const ui *self, const draw_command *command)
{
    return (const char *)self->texts.data + command->text_start;
}
