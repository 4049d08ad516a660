/* Numbers the real fingers, and answers for the recorded ones. */
#include "backends/layer/touch.h"

#include "backends/layer/answer.h"
#include "backends/layer/queue.h"
#include "backends/layer/window.h"
#include "backends/sdl/real_devices.h"

#define TOUCH_ANSWER "touch screens"

/* ---- Recording ---- */

static int32_t to_units(float share)
{
    return share > 0 ? (int32_t)SDL_lroundf(SDL_min(share, 1) * RP_TOUCH_RANGE) : 0;
}

/* Its own number, or else the first free one, or else -1. */
static int32_t number_of(const SDL_TouchFingerEvent *event)
{
    int32_t unused = -1;
    for (int32_t number = RP_FINGER_COUNT - 1; number >= 0; number--) {
        const real_finger *finger = &layer.input.touch.real[number];
        if (!finger->is_down)
            unused = number;
        else if (finger->device == event->touchId && finger->id == event->fingerId)
            return number;
    }
    return event->type == SDL_FINGERDOWN ? unused : -1;
}

void touch_gather(rp_system *system, const SDL_TouchFingerEvent *event)
{
    const int32_t number = number_of(event);
    if (number < 0)
        return;
    layer.input.touch.real[number] =
        (real_finger){event->type != SDL_FINGERUP, event->touchId, event->fingerId};
    rp_event input = {RP_EVENT_TOUCH_MOVE, number, .value = to_units(event->pressure),
                      .x = to_units(event->x), .y = to_units(event->y)};
    if (event->type != SDL_FINGERMOTION)
        input.type = event->type == SDL_FINGERDOWN ? RP_EVENT_TOUCH_DOWN : RP_EVENT_TOUCH_UP;
    rp_push(system, &input);
}

void touch_lift_all(rp_system *system)
{
    const touch_screen *screen = &layer.input.touch;
    for (const SDL_Finger *finger = screen->fingers; finger < screen->fingers + screen->count;
         finger++)
        rp_push(system, &(rp_event){RP_EVENT_TOUCH_UP, (int32_t)finger->id - 1,
                                    .x = to_units(finger->x), .y = to_units(finger->y)});
}

/* ---- The game's events ---- */

static void send_finger(Uint32 type, SDL_Finger finger, SDL_Finger before)
{
    SDL_Event event = queue_new_event(type);
    event.tfinger.touchId = TOUCH_ID;
    event.tfinger.fingerId = finger.id;
    event.tfinger.x = finger.x;
    event.tfinger.y = finger.y;
    event.tfinger.dx = finger.x - before.x;
    event.tfinger.dy = finger.y - before.y;
    event.tfinger.pressure = finger.pressure;
    event.tfinger.windowID = window_id();
    queue_deliver(&event);
}

/* As in SDL, a finger that moves is down, and one that is not down cannot be lifted. */
void touch_deliver(const rp_event *input)
{
    touch_screen *screen = &layer.input.touch;
    const SDL_Finger finger = {(SDL_FingerID)input->code + 1, (float)input->x / RP_TOUCH_RANGE,
                               (float)input->y / RP_TOUCH_RANGE,
                               (float)input->value / RP_TOUCH_RANGE};
    SDL_Finger *known = screen->fingers;
    while (known < screen->fingers + screen->count && known->id != finger.id)
        known++;
    const bool is_down = known < screen->fingers + screen->count;
    screen->exists = true;

    if (input->type != RP_EVENT_TOUCH_UP) {
        const SDL_Finger before = is_down ? *known : finger;
        *known = finger;
        screen->count += !is_down;
        send_finger(is_down ? SDL_FINGERMOTION : SDL_FINGERDOWN, finger, before);
    } else if (is_down) {
        *known = screen->fingers[--screen->count];
        send_finger(SDL_FINGERUP, finger, finger);
    }
}

/* ---- The game's calls ---- */

bool touch_screen_exists(void)
{
    touch_screen *screen = &layer.input.touch;
    if (!screen->was_looked_for && SDL_GetCurrentVideoDriver()) {
        screen->was_looked_for = true;
        if (layer_has_player() && real_touch_screen_exists())
            answer_keep(TOUCH_ANSWER, "1");
        uint32_t count = 0;
        answer_numbers(answer_recall(TOUCH_ANSWER), &count, 1, 1);
        screen->exists |= count > 0;
    }
    return screen->exists;
}

bool touch_is_screen(SDL_TouchID device)
{
    return device == TOUCH_ID && touch_screen_exists();
}

SDL_TouchDeviceType our_SDL_GetTouchDeviceType(SDL_TouchID device)
{
    return touch_is_screen(device) ? SDL_TOUCH_DEVICE_DIRECT : SDL_TOUCH_DEVICE_INVALID;
}
