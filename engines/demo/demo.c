/* The show as an engine, in the loop of a demo: the clock says which tick is due, all ticks up to
 * that one run, and only the last is drawn. So a slow machine drops frames, and keeps time. */
#include "engines/demo/demo.h"

#include "engines/demo/projector.h"
#include "engines/demo/rocket.h"
#include "engines/demo/soundtrack.h"
#include "engines/demo/tempo.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND_US = TICKS_PER_SECOND * TICK_US };

typedef struct demo {
    rp_system *system;
    uint64_t frames_per_second;
    production data;
    show playing;
    soundtrack music;
    projector beam;
    rocket editor;

    uint64_t origin_us; /* the clock at tick 0; it wraps around where that lies before the run */
    uint64_t frame_due_us;
    bool paused;
    bool leaving;
} demo;

static void render_sound(void *user, int16_t *samples, size_t frames)
{
    demo *self = user;
    if (self->paused)
        memset(samples, 0, frames * sizeof *samples);
    else
        soundtrack_render(&self->music, samples, frames);
}

/* The picture and the music go on from this tick. */
static void jump_to(demo *self, int32_t tick)
{
    show_run_to(&self->playing, tick);
    soundtrack_seek(&self->music, tick);
    self->origin_us = rp_now_us(self->system) - (uint64_t)tick * TICK_US;
}

static void set_paused(demo *self, bool paused)
{
    if (self->paused && !paused)
        jump_to(self, self->playing.tick);
    self->paused = paused;
}

static void destroy(void *user)
{
    demo *self = user;
    rocket_close(&self->editor);
    show_clear(&self->playing);
    production_clear(&self->data);
    free(self);
}

static bool prepare_show(demo *self)
{
    rp_system *system = self->system;
    const char *name = rp_setting(system, "part", "");
    const int32_t alone = *name ? part_find(name) : WHOLE_SHOW;
    if (*name && alone < 0) {
        rp_fail(system, RP_BAD_USAGE, "the setting part is '%.80s'; expected " PART_NAMES, name);
        return false;
    }
    const bool by_hand = rp_setting_int(system, "steer", 0, 0, 1);
    if (!production_load(&self->data, system))
        return false;
    if (show_init(&self->playing, &self->data, alone, by_hand ? rp_controls(system) : NULL))
        return true;
    rp_fail(system, RP_FAILED, "out of memory");
    return false;
}

static void *create(rp_system *system)
{
    demo *self = calloc(1, sizeof *self);
    if (!self) {
        rp_fail(system, RP_FAILED, "out of memory");
        return NULL;
    }
    self->system = system;
    self->frames_per_second =
        (uint64_t)rp_setting_int(system, "fps", TICKS_PER_SECOND, 1, TICKS_PER_SECOND);
    const uint16_t port = (uint16_t)rp_setting_int(system, "rocket", 0, 0, UINT16_MAX);
    const bool editing = port != 0 && rp_is_unrecorded(system);
    if (!prepare_show(self) ||
        (editing && !rocket_open(&self->editor, system, &self->data, port))) {
        destroy(self);
        return NULL;
    }
    jump_to(self, self->playing.tick);
    rp_audio_start(system, &(rp_audio_format){.rate_hz = MIXER_RATE_HZ, .channels = 1},
                   render_sound, self);
    return self;
}

static void handle_event(void *user, rp_phase phase, const rp_event *event)
{
    demo *self = user;
    (void)phase;
    if (event->type != RP_EVENT_KEY_DOWN)
        return;
    self->leaving |= event->code == RP_KEY_ESCAPE;
    if (event->code == RP_KEY_SPACE && !self->editor.connected)
        set_paused(self, !self->paused);
}

static void follow_editor(demo *self)
{
    enum { LAST_ROW = LAST_TICK / TICKS_PER_ROW };
    rocket_wishes wishes = {.paused = self->paused};
    rocket_listen(&self->editor, &wishes);
    if (wishes.jump)
        jump_to(self, (int32_t)(wishes.row < LAST_ROW ? wishes.row : LAST_ROW) * TICKS_PER_ROW);
    set_paused(self, wishes.paused);
}

static rp_next action(void *user)
{
    demo *self = user;
    follow_editor(self);

    const uint64_t now_us = rp_now_us(self->system);
    if (!self->paused) {
        const uint64_t due = (now_us - self->origin_us) / TICK_US;
        show_run_to(&self->playing, due < LAST_TICK ? (int32_t)due : LAST_TICK);
        rocket_report_row(&self->editor, (uint32_t)self->playing.tick / TICKS_PER_ROW);
    }

    /* Frames are due at fixed times, so a late one does not put off those after it. */
    const uint64_t rate = self->frames_per_second;
    const uint64_t next_frame = now_us * rate / SECOND_US + 1;
    self->frame_due_us = (next_frame * SECOND_US + rate - 1) / rate;

    const bool over = self->playing.finished && !self->editor.connected;
    return over || self->leaving ? RP_QUIT : RP_IDLE;
}

static rp_next idle(void *user)
{
    demo *self = user;
    const uint64_t now_us = rp_now_us(self->system);
    if (now_us < self->frame_due_us)
        rp_delay_us(self->system, self->frame_due_us - now_us);
    return RP_ACTION;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    demo *self = user;
    (void)phase;
    *frame = projector_draw(&self->beam, &self->playing);
}

static void visit(void *user, rp_state *state)
{
    demo *self = user;
    show_visit(&self->playing, state);
    rp_state_bool(state, "paused", &self->paused);
    if (!rp_state_begin_unchecked(state))
        return;
    rp_state_u64(state, "origin_us", &self->origin_us);
    rp_state_u64(state, "frame_due_us", &self->frame_due_us);
    rp_state_bool(state, "leaving", &self->leaving);
    soundtrack_visit(&self->music, state);
    rp_state_end(state);
}

static const rp_setting_info settings[] = {
    {"part", "", "One part to run alone: " PART_NAMES, RP_SETTING_TEXT},
    {"fps", "50", "Frames a second, from 1 to 50", RP_SETTING_NUMBER},
    {"steer", "0", "1 lets the arrow keys steer the walk", RP_SETTING_NUMBER},
    {"rocket", "0", "The port of a Rocket editor on this machine, usually 1338", RP_SETTING_NUMBER},
    {0},
};

const rp_engine demo_engine = {
    RP_ENGINE_HEAD,
    .name = "demo",
    .description = "Once More, a demo with a timeline and Rocket sync tracks",
    .version = "1.0",
    .settings = settings,
    .data_endings = ".timeline .track .keys",
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .draws_from_state_alone = true,
    .state = visit,
    .event = handle_event,
    .action = action,
    .idle = idle,
};
