/* Steps an engine through its phases. */
#include "vm/loop.h"

#include "common/settings.h"
#include "common/system.h"

enum { DEFAULT_FRAME_PERIOD_US = 16667, IDLE_SLICE_US = 10000 };

static const char *const phase_names[] = {"INTRO", "ACTION", "IDLE", "PAUSE", "QUIT"};

static void visit_loop(void *user, rp_state *state)
{
    game_loop *self = user;
    self->engine->state(self->game, state);
    if (!rp_state_begin_unchecked(state))
        return;
    int32_t phase = (int32_t)self->phase;
    rp_state_begin_group(state, "vm");
    rp_state_range(state, "phase", &phase, RP_INTRO, RP_QUIT);
    rp_state_u64(state, "frame_due_us", &self->frame_due_us);
    rp_state_end(state);
    rp_state_end(state);
    self->phase = (rp_phase)phase;
}

bool engine_binds_ctrl(const rp_engine *engine, const string_list *settings)
{
    for (const rp_setting_info *setting = engine->settings; setting && setting->key; setting++) {
        const char *chosen = settings_get(settings, setting->key);
        const char *name = chosen ? chosen : setting->fallback;
        if (name && key_is_ctrl(rp_key_from_name(name)))
            return true;
    }
    return false;
}

bool loop_start(game_loop *self, const rp_engine *engine, rp_system *system)
{
    *self = (game_loop){engine, system, .phase = engine->intro ? RP_INTRO : RP_ACTION};
    system->binds_ctrl = engine_binds_ctrl(engine, &system->conditions->settings);
    self->game = engine->create(system);
    if (!self->game)
        rp_fail(system, RP_BAD_FILE, "the engine %s could not start", engine->name);
    else if (engine->state)
        rp_describe(system, visit_loop, self);
    return self->game != NULL;
}

void loop_stop(game_loop *self)
{
    if (self->game)
        self->engine->destroy(self->game);
    self->game = NULL;
}

/* False where a quit event has arrived. */
static bool deliver_events(game_loop *self)
{
    for (rp_event event; rp_poll(self->system, &event);) {
        if (event.type == RP_EVENT_QUIT)
            return false;
        self->had_input = true;
        if (self->phase == RP_INTRO && event.type == RP_EVENT_KEY_DOWN &&
            event.code == RP_KEY_ESCAPE)
            self->phase = RP_ACTION;
        else if (self->engine->event)
            self->engine->event(self->game, self->phase, &event);
    }
    return true;
}

static rp_next wait_for_frame(game_loop *self)
{
    const uint64_t now_us = rp_now_us(self->system);
    if (now_us >= self->frame_due_us)
        return RP_ACTION;
    const uint64_t left_us = self->frame_due_us - now_us;
    rp_delay_us(self->system, left_us < IDLE_SLICE_US ? left_us : IDLE_SLICE_US);
    return left_us <= IDLE_SLICE_US ? RP_ACTION : RP_IDLE;
}

static rp_next step(game_loop *self)
{
    const rp_engine *engine = self->engine;
    switch (self->phase) {
    case RP_INTRO:
        return engine->intro ? engine->intro(self->game) : RP_ACTION;
    case RP_ACTION:
        self->frame_due_us =
            rp_now_us(self->system) +
            (engine->frame_period_us ? engine->frame_period_us : DEFAULT_FRAME_PERIOD_US);
        return engine->action ? engine->action(self->game) : RP_IDLE;
    case RP_IDLE:
        return engine->idle ? engine->idle(self->game) : wait_for_frame(self);
    case RP_PAUSE:
        return engine->pause ? engine->pause(self->game) : RP_ACTION;
    default:
        return RP_QUIT;
    }
}

bool loop_run_frame(game_loop *self)
{
    rp_phase stepped;
    rp_next next;
    self->had_input = false;
    do {
        next = deliver_events(self) ? step(self) : RP_QUIT;
        stepped = self->phase;
        const uint32_t phase = next & ~(uint32_t)RP_REDRAW;
        self->phase = phase < RP_QUIT ? (rp_phase)phase : RP_QUIT;
    } while (stepped == RP_IDLE && !(next & RP_REDRAW) && self->phase != RP_QUIT);

    self->frame = (rp_frame){0};
    self->system->phase_name = phase_names[stepped];
    if (rp_iteration(self->system) >= self->undrawn_until)
        self->engine->draw(self->game, stepped, &self->frame);
    if (self->phase == RP_QUIT)
        rp_quitting(self->system);
    return rp_present(self->system, self->frame.pixels ? &self->frame : NULL);
}
