/* Answers for the player, and notes its user's wishes. The next step acts on them. */
#include "runner/player/state.h"

#include <stdarg.h>
#include <stdio.h>

/* ---- Looking at it ---- */

uint64_t player_position(const player *self)
{
    if (self->wanted)
        return self->wanted;
    return self->view ? self->view->of.position : 0;
}

bool player_is_seeking(const player *self)
{
    return self->wanted || !self->view;
}

float player_seek_share(const player *self)
{
    const uint64_t position = player_position(self);
    if (!self->run || self->run->position >= position)
        return 0;
    return (float)self->run->position / (float)position;
}

bool player_is_still(const player *self)
{
    if (!self->is_paused || player_is_seeking(self))
        return false;
    if (!self->is_recording)
        return !self->follows_run;
    return player_is_live(self) && self->run->is_held && self->run->position >= self->run->limit;
}

bool player_is_live(const player *self)
{
    const remote_run *run = self->run;
    return self->is_recording && run && !self->wanted && !run->stopped_at_us &&
           (!*run->replay || run->has_gone_live || run->shown_from > 0);
}

const game_view *player_view_before(const player *self)
{
    return self->view ? views_find(&self->views, self->view->of.position - 1, true) : NULL;
}

bool player_replays_own_file(const player *self)
{
    const char *own = self->work.options.replay;
    return own && !self->is_draft && os_same_file(own, self->source);
}

uint64_t player_last_position(const player *self)
{
    const uint64_t most = number_or(self->work.options.iterations, NO_LIMIT);
    const uint64_t length = self->outline.iterations < most ? self->outline.iterations : most;
    return self->reachable < length ? self->reachable : length;
}

bool player_is_at_failure(const player *self)
{
    const uint64_t position = player_position(self);
    return self->results.has_failed && !self->is_recording &&
           (position >= outcome_failure_position(&self->results) || position >= self->reachable);
}

/* ---- Changing it ---- */

void player_tell(player *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->notice, sizeof self->notice, format, arguments);
    va_end(arguments);
    self->news++;
}

void player_pause(player *self, bool is_paused)
{
    if (!is_paused && !self->is_recording && player_position(self) >= self->reachable)
        player_seek(self, 0);
    self->is_paused = is_paused;
    self->is_touched = true;
    player_tell(self, "%s", "");
}

void player_seek(player *self, int64_t position)
{
    const uint64_t last = player_last_position(self);
    if (self->is_recording || last == 0)
        return;
    const uint64_t wanted = position < 1                ? 1
                            : (uint64_t)position > last ? last
                                                        : (uint64_t)position;
    if (wanted != player_position(self) || self->follows_run) {
        self->wanted = wanted;
        self->follows_run = false;
    }
    self->is_touched = true;
    player_tell(self, "%s", "");
}

void player_seek_mark(player *self, bool forward)
{
    const uint64_t position = player_position(self);
    uint64_t found = forward ? self->outline.iterations : 1;
    for (size_t i = 0; i < self->outline.marks.count; i++) {
        const uint64_t marked = self->outline.marks.items[i].iteration + 1;
        if (forward ? marked > position && marked < found : marked < position)
            found = marked;
    }
    player_seek(self, (int64_t)found);
}

void player_show(player *self, game_view *view)
{
    game_view_assign(&self->view, view);
    shared_picture_assign(&self->picture, view->picture);
    self->news++;
}
