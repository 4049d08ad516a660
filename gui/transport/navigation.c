/* Follows the session, and turns the user's wishes into orders. */
#include "gui/transport/navigation.h"

#include "common/text.h"

#include <inttypes.h>

/* A drag that changed the target of every seek at once would never show a picture. */
enum { SEEK_PATIENCE_US = 200000 };

static void start(navigation *self, const session_plan *plan)
{
    rp_error error;
    self->started = true;
    self->attended = plan->options->hold;
    self->transport = transport_playing(plan->options->fast);
    if (plan->replayed)
        summary_read_indexed(&self->outline, plan->replayed, &error); /* the replay reports it */
}

static bool has_ended(const navigation *self)
{
    return self->view.status.phase == SESSION_ENDED;
}

static void notice_failure(navigation *self, const verdict *failure, const session_plan *plan)
{
    const uint64_t position =
        failure->first.channels ? failure->first.iteration + 1 : failure->iterations;
    if (position != self->failure_position && self->attended && !plan->options->fast)
        navigation_pause(self, true);
    self->failure_position = position;
}

static void conclude_take_over(navigation *self)
{
    self->taking_over = false;
    if (self->live)
        text_copy(self->notice, sizeof self->notice, "The game is yours. Space goes on.");
    else
        text_format(self->notice, sizeof self->notice, "No take-over: %s", self->view.refusal);
}

void navigation_follow(navigation *self, const vm_view *view, uint64_t now_us)
{
    const session_plan *plan = session_plan_of(view->status.system);
    self->view = *view;
    self->live = view->status.is_live;
    if (!self->started) {
        start(self, plan);
        self->seek_began_us = now_us;
    }
    if (view->failure && !self->live)
        notice_failure(self, view->failure, plan);
    if (self->taking_over && (self->live || !view->status.has_sink))
        conclude_take_over(self);
    if (has_ended(self) && self->touched)
        self->transport.paused = true;
}

bool navigation_is_seeking(const navigation *self)
{
    return !has_ended(self) && self->view.status.is_seeking;
}

bool navigation_can_seek(const navigation *self)
{
    return !self->view.status.has_sink && self->outline.iterations > 0;
}

uint64_t navigation_position(const navigation *self)
{
    if (self->wanted)
        return self->wanted;
    return navigation_is_seeking(self) ? self->view.status.target : self->view.status.position;
}

void navigation_pause(navigation *self, bool paused)
{
    if (!paused && has_ended(self))
        navigation_seek(self, 0);
    self->transport.paused = paused;
    self->touched = true;
    self->notice[0] = '\0';
}

void navigation_seek(navigation *self, int64_t position)
{
    if (!navigation_can_seek(self))
        return;
    const uint64_t length = self->outline.iterations;
    const uint64_t wanted = position < 1                  ? 1
                            : (uint64_t)position > length ? length
                                                          : (uint64_t)position;
    if (wanted != navigation_position(self))
        self->wanted = wanted;
    self->touched = true;
    self->notice[0] = '\0';
}

void navigation_seek_mark(navigation *self, bool forward)
{
    const uint64_t position = navigation_position(self);
    uint64_t found = forward ? self->outline.iterations : 1;
    for (size_t i = 0; i < self->outline.marks.count; i++) {
        const uint64_t marked = self->outline.marks.items[i].iteration + 1;
        if (forward ? marked > position && marked < found : marked < position)
            found = marked;
    }
    navigation_seek(self, (int64_t)found);
}

void navigation_take_over(navigation *self)
{
    const uint64_t position = navigation_position(self);
    navigation_pause(self, true);
    self->wants_take_over = !self->failure_position || position < self->failure_position;
    if (self->wants_take_over)
        return;
    if (self->failure_position == 1)
        text_copy(self->notice, sizeof self->notice, "No take-over: it differs from the start.");
    else
        text_format(self->notice, sizeof self->notice,
                    "No take-over after a divergence: go back to before iteration %" PRIu64 ".",
                    self->failure_position - 1);
}

void navigation_add_mark(navigation *self)
{
    session *running = self->view.running;
    char name[MARK_NAME_SIZE];
    text_format(name, sizeof name, "mark-%u", ++self->marks_added);
    session_wait(running); /* a mark must follow the blocks of earlier iterations */
    rp_mark(session_system(running), name);
}

static bool give_order(navigation *self, order_kind kind, uint64_t now_us, vm_order *order)
{
    *order = (vm_order){kind, navigation_position(self)};
    self->taking_over = kind == ORDER_TAKE_OVER;
    self->wants_take_over = false;
    self->wanted = 0;
    self->seek_began_us = now_us;
    return true;
}

static bool is_held(const navigation *self)
{
    if (has_ended(self))
        return self->touched && !self->live;
    return (self->transport.paused || self->scrubbing) && !navigation_is_seeking(self);
}

bool navigation_decide(navigation *self, uint64_t now_us, vm_order *order)
{
    session *running = self->view.running;
    *order = (vm_order){ORDER_GO_ON, 0};
    if (self->closing)
        session_stop(running);
    if (!session_is_stopping(running) && self->wants_take_over)
        return give_order(self, ORDER_TAKE_OVER, now_us, order);
    if (!session_is_stopping(running) && self->wanted &&
        (!navigation_is_seeking(self) || now_us - self->seek_began_us > SEEK_PATIENCE_US))
        return give_order(self, ORDER_SEEK, now_us, order);
    return !transport_holds(&self->transport, running, is_held(self));
}

void navigation_clear(navigation *self)
{
    summary_clear(&self->outline);
}
