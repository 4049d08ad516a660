/* Decides when the bar shows and listens, and draws its messages. */
#include "gui/transport/bar.h"

#include <math.h>

enum { BANNER_WIDTH = 620, BANNER_LINES = 4, PROGRESS_WIDTH = 240, PROGRESS_AFTER_US = 250000 };

static bool is_attended(const transport_bar *self)
{
    return self->navigation->attended || self->navigation->touched || self->called;
}

static bool is_awake(const transport_bar *self, uint64_t now_us)
{
    const navigation *replay = self->navigation;
    return replay->transport.paused || (!replay->live && is_attended(self)) ||
           (self->hovered_at_us && now_us - self->hovered_at_us >= BAR_DWELL_US);
}

static bool claims_key(const transport_bar *self, int32_t chord)
{
    static const int32_t always[] = {RP_KEY_LETTER('P'), RP_KEY_LETTER('M'), RP_KEY_LETTER('Q')};
    const navigation *replay = self->navigation;
    if (!replay->live)
        return (chord & CTRL) || is_attended(self);
    for (size_t i = 0; i < COUNT_OF(always); i++) {
        if (chord == CTRL + always[i])
            return true;
    }
    return replay->transport.paused;
}

static bool claims_mouse(transport_bar *self, const ui_event *event, uint64_t now_us)
{
    self->active_at_us = now_us;
    const bool within_reach = box_holds(self->reach, event->x, event->y);
    if (!within_reach)
        self->hovered_at_us = 0;
    else if (!self->hovered_at_us)
        self->hovered_at_us = now_us;

    const bool claimed =
        is_awake(self, now_us) && (!self->navigation->live || self->navigation->transport.paused ||
                                   box_holds(self->buttons, event->x, event->y));

    /* Whoever goes on clicking here means the game. */
    if (!claimed && within_reach && event->kind == UI_PRESS)
        self->hovered_at_us = now_us;
    return claimed;
}

bool bar_claims(transport_bar *self, const ui_event *event, uint64_t now_us)
{
    if (event->kind == UI_MOVE || event->kind == UI_PRESS || event->kind == UI_RELEASE)
        return claims_mouse(self, event, now_us);
    if (event->kind != UI_KEY)
        return self->navigation->transport.paused || !self->navigation->live;
    self->called |= event->chord == CTRL + RP_KEY_LETTER('P');
    const bool claimed = claims_key(self, event->chord);
    if (claimed)
        self->active_at_us = now_us;
    return claimed;
}

static void banner(ui *widgets, box *room, icon shown, colour paint, const char *text)
{
    const float margins = 2 * SPACE_M + ICON_SIZE + SPACE_S;
    const float width =
        fminf(fminf(room->width, BANNER_WIDTH), ui_width(widgets, STYLE_BODY, text) + margins + 1);
    const float height =
        ui_paragraph_height(widgets, STYLE_BODY, text, width - margins, BANNER_LINES) + 2 * SPACE_M;
    const box area = box_centred(cut_top(room, height), width, height);
    cut_top(room, SPACE_S);
    floating_panel(widgets, area);
    box inside = box_inset(area, SPACE_M, SPACE_M);
    box side = cut_left(&inside, ICON_SIZE);
    cut_left(&inside, SPACE_S);
    ui_icon(widgets, cut_top(&side, LINE_HEIGHT), shown, ICON_SIZE, paint);
    ui_paragraph(widgets, &inside, INK_BODY, text);
}

static void messages(const navigation *replay, ui *widgets, box room)
{
    char text[VERDICT_MESSAGE_SIZE];
    const session_status *status = &replay->view.status;
    if (replay->view.failure && !replay->live &&
        navigation_position(replay) >= replay->failure_position)
        banner(widgets, &room, ICON_WARNING, COLOUR_BAD, verdict_text(replay->view.failure, text));
    else if (status->phase == SESSION_ENDED && !replay->live)
        banner(widgets, &room, ICON_CHECK, COLOUR_GOOD, verdict_text(status->judged, text));
    if (*replay->notice)
        banner(widgets, &room, ICON_FLAG, COLOUR_ACCENT, replay->notice);
}

static void seek_progress(const navigation *replay, ui *widgets)
{
    const session_status *status = &replay->view.status;
    const box area = box_centred(widgets->screen, PROGRESS_WIDTH, 2 * (LINE_HEIGHT + SPACE_M));
    box inside = box_inset(area, SPACE_L, SPACE_M);
    floating_panel(widgets, area);
    ui_label_centred(widgets, cut_top(&inside, LINE_HEIGHT), INK_BODY,
                     status->has_sink ? "Recording the past…" : "Seeking…");
    ui_progress(widgets, inside, (float)status->position / (float)status->target);
}

void bar_pass(transport_bar *self, ui *widgets, uint64_t now_us)
{
    const navigation *replay = self->navigation;
    if (!self->active_at_us)
        self->active_at_us = now_us;
    const bool visible = replay->transport.paused || self->hovered_at_us || replay->scrubbing ||
                         now_us - self->active_at_us < BAR_IDLE_US;
    box room = box_inset(widgets->screen, SPACE_M, SPACE_M);
    if (replay->live) {
        recording_bar(self, widgets, &room, visible, is_awake(self, now_us));
    } else {
        const bool shows_input = (visible || self->shows_fields) && !navigation_is_seeking(replay);
        if (shows_input)
            recorded_pointer(self, widgets);
        if (visible)
            playback_bar(self, widgets, &room);
        if (self->shows_fields)
            fields_panel(self, widgets, &room);
        if (shows_input)
            recorded_keys(self, widgets, room);
    }
    if (visible)
        messages(replay, widgets, room);
    if (navigation_is_seeking(replay) && now_us - replay->seek_began_us > PROGRESS_AFTER_US)
        seek_progress(replay, widgets);
}
