/* Answers the layer from the session's options, and passes its needs up the link. */
#include "recorder/session/layer_hooks.h"

#include "common/iteration.h"
#include "common/os/exit.h"
#include "common/text.h"
#include "recorder/session/private.h"

#include <stdlib.h>

const conditions *rp_conditions(const rp_system *system)
{
    return system->conditions;
}

uint32_t rp_recorded_rules(const rp_system *system)
{
    const recording *replayed = ((const session *)system->tap_context)->plan.replayed;
    return replayed ? replayed->header.conditions.rules : system->conditions->rules;
}

void rp_present_picture(rp_system *system, const screen_picture *shown)
{
    system_present_picture(system, shown);
}

bool rp_is_excluded(const rp_system *system, const rectangle *area)
{
    return exclusions_cover(system, *area);
}

/* It is no ordinary pin, since a recording that is made from another names this run's library. */
void rp_sound_depends_on(rp_system *system, const char *work, const char *library)
{
    session *self = system->tap_context;
    char name[FILE_NAME_SIZE];
    text_format(name, sizeof name, "sound %s by", work);
    buffer recorded = {0};
    if (system->tap->recall_file(self, FILE_PIN, name, &recorded) && !self->sink)
        playback_compare_sound_libraries(&self->playback, work, buffer_text(&recorded), library);
    buffer_clear(&recorded);
    if (!system->over)
        system->tap->keep_file(self, FILE_PIN, name,
                               (rp_bytes){(const uint8_t *)library, strlen(library)});
}

void rp_note_unpinned(rp_system *system, uint32_t unpinned)
{
    link_progress *shared = ((const session *)system->tap_context)->plan.link->progress;
    if (shared)
        shared->unpinned |= unpinned;
}

int rp_exiting(int status)
{
    return os_end_exit_watch(status);
}

static bool can_start_again(const session *self)
{
    return self->plan.options->granted.given && self->plan.link->progress;
}

/* A run that cannot be started again has what it might need from the start. A script that was never
 * run says nothing of what it needs. */
uint32_t rp_granted(const rp_system *system)
{
    const session *self = system->tap_context;
    uint32_t granted = (uint32_t)self->plan.options->granted.value;
    if (!can_start_again(self))
        granted |= NEED_DRAWING | NEED_OPENGL;
    if (!self->plan.replayed || !*self->plan.replayed->header.platform)
        granted |= NEED_OPENGL;
    for (size_t i = 0; i < self->observers.count; i++)
        granted |= self->observers.items[i].type->needs_frames ? NEED_DRAWING : 0;
    return granted;
}

/* The picture that is shown may be some iterations old. */
bool rp_may_leave_undrawn(rp_system *system)
{
    enum { DRAWN_BEFORE = 3 };
    const session *self = system->tap_context;
    return self->phase == SESSION_REPLAYING && !self->sink && can_start_again(self) &&
           system->iteration + DRAWN_BEFORE < self->drawn_from &&
           !(rp_granted(system) & NEED_EVERY_PICTURE);
}

/* The parent drops what has been recorded, and the game's exit handlers are not to run. */
void rp_need(rp_system *system, uint32_t needs)
{
    const session *self = system->tap_context;
    if (!(needs & ~rp_granted(system)) || !can_start_again(self) || system->over)
        return;
    self->plan.link->progress->needs |= needs;
    _exit(EXIT_FAILURE);
}

void rp_wish(rp_system *system, uint32_t needs)
{
    const session *self = system->tap_context;
    if (can_start_again(self))
        self->plan.link->progress->wishes |= needs & ~rp_granted(system);
}
