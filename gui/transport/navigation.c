/* Follows the session, and turns the user's wishes into speeds and orders. */
#include "gui/transport/navigation.h"

#include "common/text.h"

#include <inttypes.h>

/* A drag that changed the target of every seek at once would never show a picture. */
enum { SEEK_PATIENCE_US = 200000, REAL_TIME_STEP = 2 };

const speed_step speed_steps[SPEED_STEP_COUNT] = {
    {25, "¼×"},  {50, "½×"},  {SPEED_REAL_TIME, "1×"},  {200, "2×"},
    {400, "4×"}, {800, "8×"}, {SPEED_UNLIMITED, "Max"},
};

static void start(deck *self, const session *running)
{
    const run_options *options = running->plan.options;
    rp_error error;
    self->started = true;
    self->attended = options->hold;
    self->speed = options->fast ? SPEED_STEP_COUNT - 1 : REAL_TIME_STEP;
    if (running->plan.replayed)
        summary_read_indexed(&self->outline, running->plan.replayed,
                             &error); /* the replay reports it */
}

static void notice_failure(deck *self, const verdict *failure)
{
    const uint64_t position =
        failure->first.channels ? failure->first.iteration + 1 : failure->iterations;
    const session *running = self->view.running;
    if (position != self->failure_position && self->attended && !running->plan.options->fast)
        deck_pause(self, true);
    self->failure_position = position;
}

static void conclude_take_over(deck *self)
{
    self->taking_over = false;
    if (self->live)
        text_copy(self->notice, sizeof self->notice, "The game is yours. Space goes on.");
    else
        text_format(self->notice, sizeof self->notice, "No take-over: %s", self->view.refusal);
}

void deck_observe(deck *self, const pilot_view *view, uint64_t now_us)
{
    const session *running = view->running;
    self->view = *view;
    self->live = !running->system.replaying;
    if (!self->started) {
        start(self, running);
        self->seek_began_us = now_us;
    }
    if (view->failure && !self->live)
        notice_failure(self, view->failure);
    if (self->taking_over && (self->live || !running->sink))
        conclude_take_over(self);
    if (running->finished && self->touched)
        self->paused = true;
}

bool deck_is_seeking(const deck *self)
{
    return !self->view.running->finished && session_is_seeking(self->view.running);
}

bool deck_can_seek(const deck *self)
{
    return !self->view.running->sink && self->outline.iterations > 0;
}

uint64_t deck_position(const deck *self)
{
    const session *running = self->view.running;
    if (self->wanted)
        return self->wanted;
    return deck_is_seeking(self) ? running->plan.options->from.value : running->verdict.iterations;
}

void deck_pause(deck *self, bool paused)
{
    if (!paused && self->view.running->finished)
        deck_seek(self, 0);
    self->paused = paused;
    self->touched = true;
    self->notice[0] = '\0';
}

void deck_seek(deck *self, int64_t position)
{
    if (!deck_can_seek(self))
        return;
    const uint64_t length = self->outline.iterations;
    const uint64_t wanted = position < 1                  ? 1
                            : (uint64_t)position > length ? length
                                                          : (uint64_t)position;
    if (wanted != deck_position(self))
        self->wanted = wanted;
    self->touched = true;
    self->notice[0] = '\0';
}

void deck_seek_mark(deck *self, bool forward)
{
    const uint64_t position = deck_position(self);
    uint64_t found = forward ? self->outline.iterations : 1;
    for (size_t i = 0; i < self->outline.marks.count; i++) {
        const uint64_t marked = self->outline.marks.items[i].iteration + 1;
        if (forward ? marked > position && marked < found : marked < position)
            found = marked;
    }
    deck_seek(self, (int64_t)found);
}

void deck_take_over(deck *self)
{
    const uint64_t position = deck_position(self);
    deck_pause(self, true);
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

void deck_add_mark(deck *self)
{
    session *running = self->view.running;
    char name[MARK_NAME_SIZE];
    text_format(name, sizeof name, "mark-%u", ++self->marks_added);
    sink_flush(running->sink); /* a mark must follow the blocks of earlier iterations */
    rp_mark(&running->system, name);
}

static bool give_order(deck *self, order_kind kind, uint64_t now_us, pilot_order *order)
{
    *order = (pilot_order){kind, deck_position(self)};
    self->taking_over = kind == ORDER_TAKE_OVER;
    self->wants_take_over = false;
    self->wanted = 0;
    self->seek_began_us = now_us;
    return true;
}

/* Setting the speed also forgets the real time that a pause has taken. */
static void go_on(deck *self)
{
    session *running = self->view.running;
    const uint32_t percent = self->live ? SPEED_REAL_TIME : speed_steps[self->speed].percent;
    if (self->was_waiting || running->speed_percent != percent) {
        running->speed_percent = percent;
        session_update_speed(running);
    }
    self->was_waiting = false;
}

static bool has_to_wait(const deck *self)
{
    const session *running = self->view.running;
    if (running->finished)
        return self->touched && !self->live;
    return (self->paused || self->scrubbing) && !deck_is_seeking(self);
}

bool deck_decide(deck *self, uint64_t now_us, pilot_order *order)
{
    session *running = self->view.running;
    *order = (pilot_order){ORDER_GO_ON, 0};
    running->system.stopping |= self->closing;
    if (!running->system.stopping && !running->interrupted) {
        if (self->wants_take_over)
            return give_order(self, ORDER_TAKE_OVER, now_us, order);
        if (self->wanted &&
            (!deck_is_seeking(self) || now_us - self->seek_began_us > SEEK_PATIENCE_US))
            return give_order(self, ORDER_SEEK, now_us, order);
        if (has_to_wait(self)) {
            if (self->live && !self->was_waiting)
                sink_flush(running->sink);
            self->was_waiting = true;
            link_note_heartbeat(running->plan.link);
            return false;
        }
    }
    go_on(self);
    return true;
}

void deck_clear(deck *self)
{
    summary_clear(&self->outline);
}
