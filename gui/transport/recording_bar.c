/* The bar while recording. It keeps to a corner, and has buttons only once it is awake. */
#include "gui/transport/bar_parts.h"

#include "common/text.h"

enum { BAR_HEIGHT = CONTROL_HEIGHT + 2 * SPACE_XS, BUTTON_COUNT = 3, IDLE_MARK_SIZE = 12 };

static void buttons(navigation *replay, ui *widgets, box row)
{
    const button pause = {.icon = replay->transport.paused ? ICON_PLAY : ICON_PAUSE,
                          .look = LOOK_QUIET,
                          .tip = "Pause or go on (Ctrl+P)"};
    if (ui_button_left(widgets, &row, pause))
        navigation_pause(replay, !replay->transport.paused);
    if (ui_button_left(
            widgets, &row,
            (button){.icon = ICON_FLAG, .look = LOOK_QUIET, .tip = "Add a mark (Ctrl+M)"}))
        navigation_add_mark(replay);
    if (ui_button_left(widgets, &row,
                       (button){.icon = ICON_STOP, .look = LOOK_QUIET, .tip = "Stop (Ctrl+Q)"}))
        replay->closing = true;
}

static void take_keys(navigation *replay, ui *widgets)
{
    if (ui_take_key(widgets, CTRL + RP_KEY_LETTER('P')) || ui_take_key(widgets, RP_KEY_SPACE))
        navigation_pause(replay, !replay->transport.paused);
    if (ui_take_key(widgets, CTRL + RP_KEY_LETTER('M')))
        navigation_add_mark(replay);
    if (ui_take_key(widgets, CTRL + RP_KEY_LETTER('Q')))
        replay->closing = true;
}

/* Digits differ in width, and the bar must not tremble with them. */
static float steady_width(const ui *widgets, const char *text)
{
    char widest[2 * DURATION_TEXT_SIZE];
    text_copy(widest, sizeof widest, text);
    for (char *digit = widest; (digit = strpbrk(digit, "123456789"));)
        *digit = '0';
    return ui_width(widgets, STYLE_BODY, widest) + SPACE_XS;
}

static void describe(const navigation *replay, char *out, size_t capacity)
{
    char clock[DURATION_TEXT_SIZE];
    text_duration(clock, replay->view.status.system->clock.now_us);
    text_format(out, capacity, "%s%.*s", replay->transport.paused ? "Paused  " : "",
                (int)strcspn(clock, "."), clock);
    if (replay->marks_added > 0)
        text_append(out, capacity, "  ·  %u mark%s", replay->marks_added,
                    text_plural(replay->marks_added));
}

/* In the very corner, since games put their own clocks and scores close to it. */
static void idle_mark(ui *widgets)
{
    const box corner = {widgets->screen.width - IDLE_MARK_SIZE, 0, IDLE_MARK_SIZE, IDLE_MARK_SIZE};
    ui_icon(widgets, corner, ICON_RECORD, IDLE_MARK_SIZE, COLOUR_BAD);
}

void recording_bar(transport_bar *self, ui *widgets, box *room, bool visible, bool awake)
{
    navigation *replay = self->navigation;
    char text[2 * DURATION_TEXT_SIZE];
    describe(replay, text, sizeof text);
    const float text_width = steady_width(widgets, text);
    const float buttons_width = awake ? BUTTON_COUNT * CONTROL_HEIGHT + SPACE_XS : 0;
    box strip = cut_top(room, BAR_HEIGHT);
    cut_top(room, SPACE_S);
    self->reach = cut_right(&strip, buttons_width + SPACE_M + text_width + BAR_HEIGHT - SPACE_XS);

    box rest = self->reach;
    self->buttons = cut_left(&rest, buttons_width);
    const box light = cut_right(&rest, BAR_HEIGHT - SPACE_XS);
    if (visible) {
        floating_panel(widgets, self->reach);
        ui_label(widgets, cut_right(&rest, text_width), INK_BODY, text);
        ui_icon(widgets, light, ICON_RECORD, ICON_SIZE,
                replay->transport.paused ? COLOUR_FAINT : COLOUR_BAD);
    } else {
        idle_mark(widgets);
    }
    if (awake)
        buttons(
            replay, widgets,
            (box){self->buttons.x + SPACE_XS, rest.y + SPACE_XS, buttons_width, CONTROL_HEIGHT});
    take_keys(replay, widgets);
}
