/* Scenes about the queue of events, sound and subsystems. */
#include "test/backends/input/asker.h"

enum { ENDLESS = 1000, PATIENCE_MS = 3000, SETTLE_FRAMES = 10 };

static SDL_atomic_t calls;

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

static int drop_event(void *user, SDL_Event *event)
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
    SDL_Point last = {0};
    for (int i = 0; i < SETTLE_FRAMES; i++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_MOUSEMOTION)
                last = (SDL_Point){event.motion.x, event.motion.y};
        }
        end_frame();
    }
    show("moved to %d,%d", last.x, last.y);
    SDL_GetMouseState(&last.x, &last.y);
    show("is at %d,%d", last.x, last.y);
    SDL_GetGlobalMouseState(&last.x, &last.y);
    show("on the desktop %d,%d", last.x, last.y);
    ASK(SDL_GetMouseFocus() == window);
}

static void make_silence(void *user, Uint8 *samples, int size)
{
    (void)user;
    memset(samples, 0, (size_t)size);
    SDL_AtomicAdd(&calls, 1);
}

static Uint32 tick(Uint32 interval_ms, void *user)
{
    (void)user;
    SDL_AtomicAdd(&calls, 1);
    return interval_ms;
}

static bool calls_go_on(void)
{
    SDL_AtomicSet(&calls, 0);
    for (int waited_ms = 0; waited_ms < PATIENCE_MS && SDL_AtomicGet(&calls) < 2; waited_ms++)
        SDL_Delay(1);
    return SDL_AtomicGet(&calls) >= 2;
}

static void ask_of_sound(void)
{
    static const Uint8 silence[1470];
    start(SDL_INIT_AUDIO);
    SDL_AudioSpec wanted = {44100, AUDIO_S16SYS, .channels = 2};
    SDL_AudioSpec given;
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &wanted, &given, 0);
    show("%d frames in %u bytes", given.samples, given.size);
    ASK(SDL_QueueAudio(device, silence, sizeof silence));
    ASK(SDL_GetQueuedAudioSize(device));
    SDL_CloseAudioDevice(device);

    wanted.callback = make_silence;
    device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    ASK(SDL_QueueAudio(device, silence, 4));
    SDL_PauseAudioDevice(device, false);
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    ASK(calls_go_on());
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    ASK(SDL_WasInit(SDL_INIT_AUDIO));
}

static void hold_sound_lock(void)
{
    const SDL_AudioSpec wanted = {8000, AUDIO_S16SYS, 1, .samples = 80, .callback = make_silence};
    start(SDL_INIT_AUDIO);
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    SDL_LockAudioDevice(device);
    SDL_PauseAudioDevice(device, false);
    SDL_Delay(205);
    SDL_UnlockAudioDevice(device);
    SDL_Delay(50);
    show("%d calls", SDL_AtomicGet(&calls));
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
    {"events", ask_of_events},       {"warps", ask_of_warps},           {"sound", ask_of_sound},
    {"sound-lock", hold_sound_lock}, {"subsystems", ask_of_subsystems}, {0},
};
