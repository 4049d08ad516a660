/* Space or P pauses, Right or the full stop steps, and F turns fast playback on and off. */
#include "recorder/program/hotkeys.h"

#include "common/os/time.h"

enum { KEY_FULL_STOP = 55, PAUSE_STEP_US = 10000 };

static void toggle_fast(session *running)
{
    const bool is_fast = running->speed_percent == SPEED_UNLIMITED;
    running->speed_percent = is_fast ? SPEED_REAL_TIME : SPEED_UNLIMITED;
    session_update_speed(running);
}

void hotkeys_handle(hotkeys *self, session *running, const rp_event *event)
{
    const bool is_press = event->type == RP_EVENT_KEY_DOWN;
    const bool is_step = event->code == RP_KEY_RIGHT || event->code == KEY_FULL_STOP;
    if (is_step && (is_press || event->type == RP_EVENT_KEY_REPEAT)) {
        self->stepping = self->paused;
        self->paused = true;
    } else if (is_press && (event->code == RP_KEY_SPACE || event->code == RP_KEY_LETTER('P'))) {
        self->paused = !self->paused;
    } else if (is_press && event->code == RP_KEY_LETTER('F')) {
        toggle_fast(running);
    }
}

static bool stands_still(const hotkeys *self, const session *running)
{
    const rp_system *system = &running->system;
    return self->paused && !self->stepping && system->replaying && system->setup.gather &&
           !system->stopping && !running->interrupted && !running->awaiting_quit;
}

void hotkeys_hold(hotkeys *self, session *running)
{
    rp_system *system = &running->system;
    if (!self->paused)
        return;
    while (stands_still(self, running)) {
        link_note_heartbeat(running->plan.link);
        os_sleep_until_us(os_now_us() + PAUSE_STEP_US);
        system->setup.gather(system->setup.user, system);
    }
    self->stepping = false;
    session_update_speed(running); /* forgets the time that has passed */
}
