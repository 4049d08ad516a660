/* The bar in playback: the timeline, the buttons below it, and their keys. */
#include "gui/transport/bar.h"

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

static float share_of(const deck *played, uint64_t position)
{
    const uint64_t length = played->outline.iterations;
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

static void timeline(deck *played, ui *widgets, box track)
{
    const summary *outline = &played->outline;
    uint64_t snapped = 0;
    ui_progress(widgets, track, share_of(played, deck_position(played)));
    for (size_t i = 0; i < outline->marks.count; i++) {
        const listed_mark *mark = &outline->marks.items[i];
        if (tick(widgets, track, share_of(played, mark->iteration + 1), COLOUR_WARNING, mark->name))
            snapped = mark->iteration + 1;
    }
    if (played->failure_position &&
        tick(widgets, track, share_of(played, played->failure_position), COLOUR_BAD, "Divergence"))
        snapped = played->failure_position;
    ui_fill(widgets, on_track(track, share_of(played, deck_position(played)), KNOB_SIZE, KNOB_SIZE),
            KNOB_SIZE,
            deck_position(played) == played->failure_position ? COLOUR_BAD : COLOUR_TEXT);

    float share;
    const ui_event_kind kind = widgets->event.kind;
    played->scrubbing = ui_drag(widgets, "timeline", track, &share) && kind != UI_RELEASE;
    if (played->scrubbing && kind == UI_PRESS && snapped)
        deck_seek(played, (int64_t)snapped);
    else if (played->scrubbing && (kind == UI_PRESS || kind == UI_MOVE))
        deck_seek(played, llround((double)share * (double)outline->iterations));
}

static void step(deck *played, int64_t iterations)
{
    deck_pause(played, true);
    deck_seek(played, (int64_t)deck_position(played) + iterations);
}

static button quiet(icon shown, const char *tip, int32_t shortcut, bool enabled)
{
    return (button){NULL, shown, LOOK_QUIET, tip, shortcut, .disabled = !enabled};
}

static void motion_buttons(deck *played, ui *widgets, box *row)
{
    const bool seekable = deck_can_seek(played);
    if (ui_button_left(widgets, row,
                       quiet(ICON_STEP_BACK, "One iteration back (Left)", RP_KEY_LEFT, seekable)))
        step(played, -1);
    if (ui_button_left(widgets, row,
                       quiet(played->paused ? ICON_PLAY : ICON_PAUSE, "Pause or play (Ctrl+P)",
                             CTRL + RP_KEY_LETTER('P'), true)))
        deck_pause(played, !played->paused);
    if (ui_button_left(
            widgets, row,
            quiet(ICON_STEP_FORWARD, "One iteration on (Right)", RP_KEY_RIGHT, seekable)))
        step(played, 1);

    cut_left(row, SPACE_M);
    if (ui_button_left(widgets, row,
                       quiet(ICON_MINUS, "Slower (Down)", RP_KEY_DOWN, played->speed > 0)))
        played->speed--;
    ui_label_centred(widgets, cut_left(row, SPEED_WIDTH), INK_BODY,
                     speed_steps[played->speed].name);
    if (ui_button_left(
            widgets, row,
            quiet(ICON_PLUS, "Faster (Up)", RP_KEY_UP, played->speed + 1 < SPEED_STEP_COUNT)))
        played->speed++;
    cut_left(row, SPACE_M);
}

/* In a narrow window, the room for its label goes to the clock. */
static button take_over_button(const transport_bar *self)
{
    const deck *played = self->deck;
    const bool labelled = self->reach.width >= NARROWEST_LABELLED_BAR;
    return (button){labelled ? "Take over" : NULL,
                    ICON_RECORD,
                    LOOK_PLAIN,
                    "Take over: play on from here, in a new recording (Ctrl+T)",
                    CTRL + RP_KEY_LETTER('T'),
                    COLOUR_BAD,
                    played->taking_over || played->view.loop->phase == RP_QUIT};
}

static void other_buttons(transport_bar *self, ui *widgets, box row)
{
    deck *played = self->deck;
    button fields =
        quiet(ICON_FIELDS, "The engine's state (Ctrl+I)", CTRL + RP_KEY_LETTER('I'), true);
    fields.icon_colour = self->shows_fields ? COLOUR_ACCENT : 0;
    if (ui_button_left(widgets, &row, fields))
        self->shows_fields = !self->shows_fields;

    const box end = cut_right(&row, CONTROL_HEIGHT);
    if (ui_button(widgets, box_inset(row, SPACE_XS, 0), take_over_button(self)))
        deck_take_over(played);
    if (ui_button(widgets, end,
                  quiet(ICON_CROSS, "Close (Ctrl+Q)", CTRL + RP_KEY_LETTER('Q'), true)))
        played->closing = true;
}

static void position_labels(const deck *played, ui *widgets, box row)
{
    char now[DURATION_TEXT_SIZE];
    char length[DURATION_TEXT_SIZE];
    char text[3 * DURATION_TEXT_SIZE];
    text_copy(text, sizeof text, text_duration(now, played->view.running->system.clock.now_us));
    if (played->outline.duration_us > 0)
        text_append(text, sizeof text, " / %s", text_duration(length, played->outline.duration_us));
    const bool fits = ui_width(widgets, STYLE_SMALL, text) <= row.width;
    ui_label(widgets, cut_top(&row, row.height / 2), (ink){STYLE_SMALL, COLOUR_TEXT},
             fits ? text : now);
    text_format(text, sizeof text, "iteration %" PRIu64, deck_position(played) - 1);
    ui_label(widgets, row, INK_SMALL, text);
}

static void take_keys(deck *played, ui *widgets)
{
    if (ui_take_key(widgets, RP_KEY_SPACE))
        deck_pause(played, !played->paused);
    if (ui_take_key(widgets, SHIFT + RP_KEY_LEFT))
        deck_seek(played, (int64_t)deck_position(played) - LEAP_ITERATIONS);
    if (ui_take_key(widgets, SHIFT + RP_KEY_RIGHT))
        deck_seek(played, (int64_t)deck_position(played) + LEAP_ITERATIONS);
    if (ui_take_key(widgets, KEY_HOME))
        deck_seek(played, 0);
    if (ui_take_key(widgets, KEY_END))
        deck_seek(played, INT64_MAX);
    if (ui_take_key(widgets, KEY_PAGE_UP))
        deck_seek_mark(played, false);
    if (ui_take_key(widgets, KEY_PAGE_DOWN))
        deck_seek_mark(played, true);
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
    timeline(self->deck, widgets, box_inset(cut_top(&row, TIMELINE_HEIGHT), SPACE_M, 0));
    const float take_over_width = ui_button_width(widgets, take_over_button(self));
    const box others = cut_right(&row, take_over_width + 2 * (CONTROL_HEIGHT + SPACE_XS));
    motion_buttons(self->deck, widgets, &row);
    position_labels(self->deck, widgets, row);
    other_buttons(self, widgets, others);
    take_keys(self->deck, widgets);
}
