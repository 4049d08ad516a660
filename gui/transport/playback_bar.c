/* The bar in playback: the timeline, the buttons below it, and their keys. */
#include "gui/transport/bar_parts.h"

#include "common/text.h"

#include <inttypes.h>
#include <math.h>

enum {
    WIDEST_BAR = 880,
    NARROWEST_LABELLED_BAR = 580,
    TIMELINE_HEIGHT = 24,
    BAR_HEIGHT = TIMELINE_HEIGHT + CONTROL_HEIGHT + 2 * SPACE_S,
    KNOB_SIZE = 12,
    TICK_WIDTH = 2,
    TICK_HEIGHT = 12,
    SPEED_WIDTH = 32,
    LEAP_ITERATIONS = 300
};

static float share_of(const navigation *replay, uint64_t position)
{
    const uint64_t length = replay->outline.iterations;
    return length > 0 ? clamped((float)position / (float)length, 0, 1) : 0;
}

static box on_track(box track, float share, float width, float height)
{
    return box_centred((box){track.x + share * track.width, track.y, 0, track.height}, width,
                       height);
}

/* True where the mouse is on it. */
static bool tick(ui *widgets, box track, float share, colour paint, const char *name)
{
    const box handle = on_track(track, share, SPACE_S, track.height);
    ui_fill(widgets, on_track(track, share, TICK_WIDTH, TICK_HEIGHT), 0, paint);
    if (!ui_hovers(widgets, handle))
        return false;
    widgets->tip = name;
    widgets->tip_anchor = handle;
    return true;
}

static void timeline(navigation *replay, ui *widgets, box track)
{
    const summary *outline = &replay->outline;
    uint64_t snapped = 0;
    ui_progress(widgets, track, share_of(replay, navigation_position(replay)));
    for (size_t i = 0; i < outline->marks.count; i++) {
        const listed_mark *mark = &outline->marks.items[i];
        if (tick(widgets, track, share_of(replay, mark->iteration + 1), COLOUR_WARNING, mark->name))
            snapped = mark->iteration + 1;
    }
    if (replay->failure_position &&
        tick(widgets, track, share_of(replay, replay->failure_position), COLOUR_BAD, "Divergence"))
        snapped = replay->failure_position;
    ui_fill(widgets,
            on_track(track, share_of(replay, navigation_position(replay)), KNOB_SIZE, KNOB_SIZE),
            KNOB_SIZE,
            navigation_position(replay) == replay->failure_position ? COLOUR_BAD : COLOUR_TEXT);

    float share;
    const ui_event_kind kind = widgets->event.kind;
    replay->scrubbing = ui_drag(widgets, "timeline", track, &share) && kind != UI_RELEASE;
    if (replay->scrubbing && kind == UI_PRESS && snapped)
        navigation_seek(replay, (int64_t)snapped);
    else if (replay->scrubbing && (kind == UI_PRESS || kind == UI_MOVE))
        navigation_seek(replay, llround((double)share * (double)outline->iterations));
}

static void step(navigation *replay, int64_t iterations)
{
    navigation_pause(replay, true);
    navigation_seek(replay, (int64_t)navigation_position(replay) + iterations);
}

static button quiet(icon shown, const char *tip, int32_t shortcut, bool enabled)
{
    return (button){NULL, shown, LOOK_QUIET, tip, shortcut, .disabled = !enabled};
}

static void motion_buttons(navigation *replay, ui *widgets, box *row)
{
    const bool seekable = navigation_can_seek(replay);
    if (ui_button_left(widgets, row,
                       quiet(ICON_STEP_BACK, "One iteration back (Left)", RP_KEY_LEFT, seekable)))
        step(replay, -1);
    if (ui_button_left(widgets, row,
                       quiet(replay->transport.paused ? ICON_PLAY : ICON_PAUSE,
                             "Pause or play (Ctrl+P)", CTRL + RP_KEY_LETTER('P'), true)))
        navigation_pause(replay, !replay->transport.paused);
    if (ui_button_left(
            widgets, row,
            quiet(ICON_STEP_FORWARD, "One iteration on (Right)", RP_KEY_RIGHT, seekable)))
        step(replay, 1);

    cut_left(row, SPACE_M);
    if (ui_button_left(
            widgets, row,
            quiet(ICON_MINUS, "Slower (Down)", RP_KEY_DOWN, replay->transport.speed > 0)))
        replay->transport.speed--;
    ui_label_centred(widgets, cut_left(row, SPEED_WIDTH), INK_BODY,
                     speed_steps[replay->transport.speed].name);
    if (ui_button_left(
            widgets, row,
            quiet(ICON_PLUS, "Faster (Up)", RP_KEY_UP, replay->transport.speed < UNLIMITED_STEP)))
        replay->transport.speed++;
    cut_left(row, SPACE_M);
}

/* In a narrow window, the room for its label goes to the clock. */
static button take_over_button(const transport_bar *self)
{
    const navigation *replay = self->navigation;
    const bool labelled = self->reach.width >= NARROWEST_LABELLED_BAR;
    return (button){labelled ? "Take over" : NULL,
                    ICON_RECORD,
                    LOOK_PLAIN,
                    "Take over: play on from here, in a new recording (Ctrl+T)",
                    CTRL + RP_KEY_LETTER('T'),
                    COLOUR_BAD,
                    replay->taking_over || replay->view.loop->phase == RP_QUIT};
}

static void other_buttons(transport_bar *self, ui *widgets, box row)
{
    navigation *replay = self->navigation;
    button fields =
        quiet(ICON_FIELDS, "The engine's state (Ctrl+I)", CTRL + RP_KEY_LETTER('I'), true);
    fields.icon_colour = self->shows_fields ? COLOUR_ACCENT : 0;
    if (ui_button_left(widgets, &row, fields))
        self->shows_fields = !self->shows_fields;

    const box end = cut_right(&row, CONTROL_HEIGHT);
    if (ui_button(widgets, box_inset(row, SPACE_XS, 0), take_over_button(self)))
        navigation_take_over(replay);
    if (ui_button(widgets, end,
                  quiet(ICON_CROSS, "Close (Ctrl+Q)", CTRL + RP_KEY_LETTER('Q'), true)))
        replay->closing = true;
}

static void position_labels(const navigation *replay, ui *widgets, box row)
{
    char now[DURATION_TEXT_SIZE];
    char length[DURATION_TEXT_SIZE];
    char text[3 * DURATION_TEXT_SIZE];
    text_copy(text, sizeof text, text_duration(now, replay->view.status.system->clock.now_us));
    if (replay->outline.duration_us > 0)
        text_append(text, sizeof text, " / %s", text_duration(length, replay->outline.duration_us));
    const bool fits = ui_width(widgets, STYLE_SMALL, text) <= row.width;
    ui_label(widgets, cut_top(&row, row.height / 2), (ink){STYLE_SMALL, COLOUR_TEXT},
             fits ? text : now);
    text_format(text, sizeof text, "iteration %" PRIu64, navigation_position(replay) - 1);
    ui_label(widgets, row, INK_SMALL, text);
}

static void take_keys(navigation *replay, ui *widgets)
{
    if (ui_take_key(widgets, RP_KEY_SPACE))
        navigation_pause(replay, !replay->transport.paused);
    if (ui_take_key(widgets, SHIFT + RP_KEY_LEFT))
        navigation_seek(replay, (int64_t)navigation_position(replay) - LEAP_ITERATIONS);
    if (ui_take_key(widgets, SHIFT + RP_KEY_RIGHT))
        navigation_seek(replay, (int64_t)navigation_position(replay) + LEAP_ITERATIONS);
    if (ui_take_key(widgets, KEY_HOME))
        navigation_seek(replay, 0);
    if (ui_take_key(widgets, KEY_END))
        navigation_seek(replay, INT64_MAX);
    if (ui_take_key(widgets, KEY_PAGE_UP))
        navigation_seek_mark(replay, false);
    if (ui_take_key(widgets, KEY_PAGE_DOWN))
        navigation_seek_mark(replay, true);
}

void playback_bar(transport_bar *self, ui *widgets, box *room)
{
    /* Keys that are no letters mean the same with Ctrl, which is how they get here unattended. */
    if ((widgets->event.chord & ~(CTRL | SHIFT)) > RP_KEY_LETTER('Z'))
        widgets->event.chord &= ~CTRL;

    self->reach =
        box_centred(cut_bottom(room, BAR_HEIGHT), fminf(room->width, WIDEST_BAR), BAR_HEIGHT);
    cut_bottom(room, SPACE_S);
    floating_panel(widgets, self->reach);

    box row = box_inset(self->reach, SPACE_S, SPACE_S);
    timeline(self->navigation, widgets, box_inset(cut_top(&row, TIMELINE_HEIGHT), SPACE_M, 0));
    const float take_over_width = ui_button_width(widgets, take_over_button(self));
    const box others = cut_right(&row, take_over_width + 2 * (CONTROL_HEIGHT + SPACE_XS));
    motion_buttons(self->navigation, widgets, &row);
    position_labels(self->navigation, widgets, row);
    other_buttons(self, widgets, others);
    take_keys(self->navigation, widgets);
}
