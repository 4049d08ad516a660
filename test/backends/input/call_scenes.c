/* Scenes about the queue of events, the lock of a sound device, and subsystems. */
#include "test/backends/input/asker.h"
#include "test/backends/input/either_input.h"
#include "test/support/either_sound.h"

enum { ENDLESS = 1000, SETTLE_FRAMES = 10 };

static void push_user_event(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static int count_pushed_again(void)
{
    int count = 0;
    for (SDL_Event event; count < ENDLESS && SDL_PollEvent(&event);) {
        if (event.type == SDL_USEREVENT) {
            count++;
            push_user_event();
        }
    }
    return count;
}

static filter_result drop_event(void *user, SDL_Event *event)
{
    (void)user;
    return event->type != SDL_USEREVENT;
}

static void ask_of_events(void)
{
    SDL_Init(SDL_INIT_EVENTS);
    push_user_event();
    ASK(count_pushed_again());
    ASK(count_pushed_again());
    push_user_event();
    ASK(count_pushed_again());

    SDL_Event event;
    SDL_FlushEvent(SDL_USEREVENT);
    push_user_event();
    ASK(SDL_PollEvent(&event));
    push_user_event();
    ASK(SDL_WaitEventTimeout(&event, 1));
    ASK(SDL_HasEvent(SDL_USEREVENT));

    push_user_event();
    SDL_SetEventFilter(drop_event, NULL);
    SDL_EventState(SDL_KEYUP, SDL_IGNORE);
    SDL_Quit();
    start(0);
    ASK(SDL_GetEventFilter(NULL, NULL));
    ASK(SDL_EventState(SDL_KEYUP, SDL_QUERY));
    SDL_SetModState(KMOD_CAPS | KMOD_LSHIFT);
    ASK(SDL_GetModState());
}

/* The real pointer takes a moment to arrive. */
static void ask_of_warps(void)
{
    start(0);
    for (int i = 0; i < SETTLE_FRAMES; i++) {
        SDL_PumpEvents();
        end_frame();
    }
    SDL_FlushEvent(SDL_MOUSEMOTION);
    SDL_WarpMouseInWindow(window, 17, 23);
    coordinate x = 0, y = 0;
    for (int i = 0; i < SETTLE_FRAMES; i++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_MOUSEMOTION) {
                x = event.motion.x;
                y = event.motion.y;
            }
        }
        end_frame();
    }
    show("moved to %g,%g", (double)x, (double)y);
    SDL_GetMouseState(&x, &y);
    show("is at %g,%g", (double)x, (double)y);
    SDL_GetGlobalMouseState(&x, &y);
    show("on the desktop %g,%g", (double)x, (double)y);
    ASK(SDL_GetMouseFocus() == window);
}

static void make_silence(void *user, Uint8 *samples, int size)
{
    (void)user;
    memset(samples, 0, (size_t)size);
    count_call();
}

static Uint32 tick(TIMER_PARAMETERS)
{
    (void)user;
    count_call();
    return interval_ms;
}

static void hold_sound_lock(void)
{
    start(SDL_INIT_AUDIO);
    const sound_device device = open_sound_device(AUDIO_S16SYS, 1, 8000, 80, make_silence);
    SDL_LockAudioDevice(device);
    SDL_PauseAudioDevice(device, false);
    SDL_Delay(205);
    SDL_UnlockAudioDevice(device);
    SDL_Delay(50);
    show("%d calls", call_count());
}

static void ask_of_subsystems(void)
{
    ASK(SDL_WasInit(0));
    ASK(SDL_NumJoysticks());
    start(SDL_INIT_TIMER | SDL_INIT_JOYSTICK);
    ASK(SDL_WasInit(0));
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    ASK(SDL_WasInit(0));
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ASK(SDL_WasInit(0));
    SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
    ASK(SDL_WasInit(0));

    SDL_AddTimer(1, tick, NULL);
    SDL_InitSubSystem(SDL_INIT_TIMER);
    SDL_QuitSubSystem(SDL_INIT_TIMER);
    ASK(calls_go_on());
}

const scene call_scenes[] = {
    {"events", ask_of_events},
    {"warps", ask_of_warps},
    {"sound-lock", hold_sound_lock},
    {"subsystems", ask_of_subsystems},
    {0},
};
