/* Scenes about events, joysticks, callbacks and the desktop. */
#include "test/backends/preload/game.h"

static SDL_Joystick *joystick;
static SDL_mutex *mutex;
static SDL_cond *condition;

static void show_events(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN)
            show("key %s", SDL_GetScancodeName(event.key.keysym.scancode));
        else if (event.type == SDL_JOYBUTTONDOWN)
            show("button %d", event.jbutton.button);
        else if (event.type == SDL_JOYHATMOTION)
            show("hat %d", event.jhat.value);
        else if (event.type == SDL_MOUSEMOTION || event.type == SDL_USEREVENT)
            show("event %x", event.type);
    }
}

static int drop_key(void *scancode, SDL_Event *event)
{
    return event->type != SDL_KEYDOWN || event->key.keysym.scancode != *(SDL_Scancode *)scancode;
}

static int watch(void *user, SDL_Event *event)
{
    (void)user;
    if (event->type == SDL_KEYDOWN)
        show("watched at %u", SDL_GetTicks());
    return 0;
}

static void add_filters(void)
{
    static SDL_Scancode dropped = SDL_SCANCODE_A;
    SDL_SetEventFilter(drop_key, &dropped);
    SDL_AddEventWatch(watch, NULL);
    SDL_EventState(SDL_MOUSEMOTION, SDL_IGNORE);
}

static void read_filtered(void)
{
    SDL_Scancode dropped = SDL_SCANCODE_B;
    SDL_PumpEvents();
    SDL_FilterEvents(drop_key, &dropped);
    show_events();
    int x;
    SDL_GetMouseState(&x, NULL);
    if (x != 0)
        show("mouse %d", x);
}

static void open_joystick(void)
{
    joystick = SDL_JoystickOpen(0);
    show("%d joystick with %d hat", SDL_NumJoysticks(), SDL_JoystickNumHats(joystick));
}

static void read_joystick(void)
{
    show_events();
    if (SDL_JoystickGetButton(SDL_JoystickFromInstanceID(0), 1))
        show("held with hat %d", SDL_JoystickGetHat(joystick, 0));
}

static Uint32 push_event(Uint32 interval_ms, void *user)
{
    (void)user;
    show("timer %u at %u", interval_ms, SDL_GetTicks());
    SDL_PushEvent(&(SDL_Event){SDL_USEREVENT});
    return 0;
}

static void make_sound(void *user, Uint8 *samples, int size)
{
    (void)user;
    memset(samples, (int)SDL_GetTicks() + *argument, (size_t)size);
    if (SDL_GetTicks() >= 20)
        SDL_CondSignal(condition);
}

static void wait_for_callbacks(void)
{
    mutex = SDL_CreateMutex();
    condition = SDL_CreateCond();
    SDL_AddTimer(7, push_event, NULL);
    SDL_OpenAudio(&(SDL_AudioSpec){8000, AUDIO_S16SYS, 1, .samples = 80, .callback = make_sound},
                  NULL);
    SDL_PauseAudio(false);
    show("playing %d", SDL_GetAudioStatus() == SDL_AUDIO_PLAYING);
    SDL_LockMutex(mutex);
    SDL_CondWait(condition, mutex);
    SDL_UnlockMutex(mutex);
    show("woken at %u", SDL_GetTicks());
}

static int post_late(void *semaphore)
{
    for (volatile int i = 0; i < 5000000; i++)
        continue;
    return SDL_SemPost(semaphore);
}

static void wait_for_thread(void)
{
    SDL_sem *semaphore = SDL_CreateSemaphore(0);
    SDL_Thread *thread = argument ? SDL_CreateThreadWithStackSize(post_late, argument, 0, semaphore)
                                  : SDL_CreateThread(post_late, "worker", semaphore);
    SDL_SemWait(semaphore);
    SDL_WaitThread(thread, NULL);
    SDL_DestroySemaphore(semaphore);
    show("woken at %u", SDL_GetTicks());
}

static void look_at_desktop(void)
{
    SDL_DisplayMode mode;
    float dots_per_inch;
    SDL_GetDesktopDisplayMode(0, &mode);
    SDL_GetDisplayDPI(0, &dots_per_inch, NULL, NULL);
    SDL_SetRelativeMouseMode(SDL_TRUE);
    SDL_SetWindowGrab(window, SDL_TRUE);
    show("%dx%d at %.0f on %s, captured %d %d", mode.w, mode.h, (double)dots_per_inch,
         SDL_GetCurrentVideoDriver(), SDL_GetRelativeMouseMode(), SDL_GetWindowGrab(window));
    if (SDL_GetClosestDisplayMode(0, &(SDL_DisplayMode){.w = 640, .h = 480}, &mode))
        show("closest %dx%d at %d Hz", mode.w, mode.h, mode.refresh_rate);
}

static void switch_vsync_on(void)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
    SDL_RenderSetVSync(renderer, true);
    SDL_RenderPresent(renderer);
    SDL_DestroyRenderer(renderer);
    show("presented at %u", SDL_GetTicks());
}

const scene sdl_scenes[] = {
    {"filters", .start = add_filters, .frame = read_filtered},
    {"joystick", .start = open_joystick, .frame = read_joystick},
    {"callbacks", .start = wait_for_callbacks, .frame = show_events},
    {"worker", .start = wait_for_thread},
    {"desktop", .start = look_at_desktop, .frame = show_events},
    {"vsync", .start = switch_vsync_on},
    {0},
};
