/* Space or P pauses, Right or the full stop steps, and F turns fast playback on and off. */
#include "recorder/program/hotkeys.h"

#include "common/input.h"
#include "common/os/time.h"

enum { PAUSE_STEP_US = 10000 };

void hotkeys_handle(transport *steered, session *running, const rp_event *event)
{
    const bool is_press = event->type == RP_EVENT_KEY_DOWN;
    const bool is_step = event->code == RP_KEY_RIGHT || event->code == KEY_FULL_STOP;
    if (is_step && (is_press || event->type == RP_EVENT_KEY_REPEAT)) {
        steered->stepping = steered->paused;
        steered->paused = true;
    } else if (is_press && (event->code == RP_KEY_SPACE || event->code == RP_KEY_LETTER('P'))) {
        steered->paused = !steered->paused;
    } else if (is_press && event->code == RP_KEY_LETTER('F')) {
        steered->speed = steered->speed == UNLIMITED_STEP ? REAL_TIME_STEP : UNLIMITED_STEP;
        transport_apply_speed(steered, running);
    }
}

void hotkeys_hold(transport *steered, session *running)
{
    if (!steered->paused)
        return;
    rp_system *system = session_system(running);
    if (!system->setup.gather)
        return; /* no key could end the pause */
    const bool can_pause = session_status_of(running).phase == SESSION_REPLAYING;
    while (transport_holds(steered, running, steered->paused && can_pause)) {
        os_sleep_until_us(os_now_us() + PAUSE_STEP_US);
        system->setup.gather(system->setup.user, system);
    }
}
