/* Events, and the state of the keyboard, the mouse and the controllers. */
#include "test/backends/sdl2/twice.h"

static SDL_Event key(Uint32 type, SDL_Scancode place, SDL_Keycode symbol)
{
    return (SDL_Event){.key = {type, .keysym = {.scancode = place, .sym = symbol}}};
}

static void typing_game(void)
{
    send_input(key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT));
    send_input(key(SDL_KEYDOWN, SDL_SCANCODE_Q, SDLK_a));
    send_input((SDL_Event){.text = {SDL_TEXTINPUT, .text = "Ä"}});
    send_input(key(SDL_KEYUP, SDL_SCANCODE_Q, SDLK_a));
    for (SDL_Event event; rp_SDL_PollEvent(&event);) {
        if (event.type == SDL_TEXTINPUT)
            see("%s", event.text.text);
        else
            see("%c%d:%s:%d", event.key.state ? '+' : '-', event.key.keysym.scancode,
                SDL_GetKeyName(event.key.keysym.sym), event.key.keysym.mod);
    }
    const Uint8 *keys = rp_SDL_GetKeyboardState(NULL);
    see("%d%d%d", keys[SDL_SCANCODE_LSHIFT], keys[SDL_SCANCODE_Q], rp_SDL_GetModState());
}

TEST keys_keep_their_layout_modifiers_and_text(void)
{
    return sees_twice(typing_game, "+225:Left Shift:1 +20:A:1 Ä -20:A:1 101");
}

static void pointing_game(void)
{
    SDL_Window *window;
    SDL_Renderer *renderer;
    rp_SDL_CreateWindowAndRenderer(400, 200, 0, &window, &renderer);
    rp_SDL_RenderSetLogicalSize(renderer, 100, 100);
    const Uint32 id = SDL_GetWindowID(window);
    send_input((SDL_Event){
        .motion = {SDL_MOUSEMOTION, .windowID = id, .x = 120, .y = 60, .xrel = 8, .yrel = -4}});
    send_input((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .windowID = id,
                                      .button = SDL_BUTTON_RIGHT, .clicks = 2, .x = 120, .y = 60}});
    send_input((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    rp_SDL_PumpEvents();

    SDL_Event events[3];
    see("%d", rp_SDL_PeepEvents(events, 3, SDL_GETEVENT, SDL_MOUSEMOTION, SDL_MOUSEWHEEL));
    see("%d,%d %d", events[0].motion.x, events[0].motion.y, events[0].motion.xrel);
    see("%dx%d %d", events[1].button.button, events[1].button.clicks, events[2].wheel.y);
    see("%d", events[0].motion.windowID == SDL_GetWindowID(window));

    int x, y;
    see("%d", rp_SDL_GetMouseState(&x, &y) == SDL_BUTTON_RMASK);
    see("%d,%d", x, y);
    rp_SDL_RenderPresent(renderer);
    for (int i = 0; i < 2; i++) {
        rp_SDL_GetRelativeMouseState(&x, &y);
        see("%d,%d", x, y);
    }
    rp_SDL_DestroyRenderer(renderer);
}

TEST mouse_events_are_in_logical_pixels_and_its_state_in_the_windows(void)
{
    return sees_twice(pointing_game, "3 10,30 4 3x2 -1 1 1 120,60 8,-4 0,0");
}

static void pushing_game(void)
{
    SDL_Event event;
    send_input(key(SDL_KEYDOWN, SDL_SCANCODE_A, SDLK_a));
    rp_SDL_PushEvent(&(SDL_Event){.user = {SDL_USEREVENT, .code = 5}});
    rp_SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    see("%d", rp_SDL_PollEvent(NULL));
    see("%d", rp_SDL_HasEvent(SDL_KEYDOWN));
    rp_SDL_FlushEvent(SDL_KEYDOWN);
    while (rp_SDL_PollEvent(&event))
        see("%x", event.type);
}

TEST what_the_game_pushes_arrives_once_and_what_it_flushes_never(void)
{
    return sees_twice(pushing_game, "1 1 8000 100");
}

static Uint32 wake(Uint32 interval_ms, void *user)
{
    (void)interval_ms;
    (void)user;
    rp_SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

static void waiting_game(void)
{
    SDL_Event event;
    rp_SDL_AddTimer(30, wake, NULL);
    see("%d", rp_SDL_WaitEventTimeout(&event, 20));
    see("%u", rp_SDL_GetTicks());
    see("%d", rp_SDL_WaitEvent(&event));
    see("%u", event.common.timestamp);
}

TEST a_wait_lasts_until_its_timeout_or_an_event(void)
{
    return sees_twice(waiting_game, "0 20 1 30");
}

static void window_game(void)
{
    static const Uint8 kinds[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_CLOSE};
    SDL_Window *window = rp_SDL_CreateWindow("", 0, 0, 64, 48, 0);
    rp_SDL_PumpEvents();
    rp_SDL_FlushEvent(SDL_WINDOWEVENT);
    rp_SDL_Delay(1);
    for (size_t i = 0; i < SDL_arraysize(kinds); i++)
        send_input((SDL_Event){
            .window = {SDL_WINDOWEVENT, .windowID = SDL_GetWindowID(window), .event = kinds[i]}});
    for (SDL_Event event; rp_SDL_PollEvent(&event);)
        see("%d", event.window.event);

    see("%u", rp_SDL_GetWindowFlags(window) & SDL_WINDOW_INPUT_FOCUS);
}

TEST window_events_replay(void)
{
    return sees_twice(window_game, "13 14 0");
}

static void pad_game(void)
{
    rp_SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    rp_push(rp_sdl_system(), &(rp_event){RP_EVENT_PAD_PLUG, .value = 1});
    rp_push(rp_sdl_system(), &(rp_event){RP_EVENT_PAD_DOWN, .code = RP_PAD_B});
    rp_push(rp_sdl_system(), &(rp_event){RP_EVENT_PAD_AXIS, .code = RP_AXIS_LEFT_Y, .value = -9});
    see("%d", rp_SDL_NumJoysticks());
    SDL_GameController *pad = rp_SDL_GameControllerOpen(0);
    see("%d %d %d", rp_SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_B),
        rp_SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY),
        rp_SDL_GameControllerOpen(1) == NULL);
    const SDL_JoystickID id = rp_SDL_JoystickInstanceID(rp_SDL_GameControllerGetJoystick(pad));
    for (SDL_Event event; rp_SDL_PollEvent(&event);)
        see("%x:%d", event.type, event.cdevice.which == id);
    see("%d", SDL_GameControllerRumble(pad, 1, 1, 1));
    rp_SDL_GameControllerClose(pad);
}

TEST a_controller_replays_without_one_plugged_in(void)
{
    return sees_twice(pad_game, "1 1 -9 1 653:1 605:1 650:1 600:1 651:1 603:1 0");
}

static int drop_event(void *user, SDL_Event *event)
{
    (void)user;
    (void)event;
    return 0;
}

/* It looks for what an earlier run may have left, and then leaves all of that itself. */
static void untidy_game(void)
{
    see("%d", rp_SDL_HasEvent(SDL_USEREVENT));
    see("%d", rp_SDL_GetEventFilter(NULL, NULL));
    see("%d", rp_SDL_EventState(SDL_KEYUP, SDL_IGNORE));
    see("%d", rp_SDL_AddTimer(1000, wake, NULL) == SDL_MAX_SINT32);
    send_input((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 5, .y = 5}});
    rp_SDL_PumpEvents();
    see("%d", rp_SDL_HasEvent(SDL_MOUSEMOTION));
    rp_SDL_SetEventFilter(drop_event, NULL);
    rp_SDL_PeepEvents(&(SDL_Event){.type = SDL_USEREVENT}, 1, SDL_ADDEVENT, 0, 0);
}

TEST a_new_run_has_none_of_the_last_ones_events_filters_timers_or_mouse_position(void)
{
    CHECK_CALL(sees_twice(untidy_game, "0 0 1 1 1"));
    return sees_twice(untidy_game, "0 0 1 1 1");
}

static void copying_game(void)
{
    rp_SDL_SetClipboardText("kept");
}

static void pasting_game(void)
{
    char *text = rp_SDL_GetClipboardText();
    see("%s", text);
    SDL_free(text);
}

TEST the_clipboard_lasts_from_one_run_to_the_next(void)
{
    ASSERT_EQ(RP_OK, run_game(copying_game, "record"));
    return sees_twice(pasting_game, "kept");
}

TEST a_plain_run_goes_straight_to_sdl(void)
{
    rp_error error;
    SDL_Event event;
    ASSERT(rp_sdl_open(&(rp_setup){RP_SETUP_HEAD, .name = "game"}, NULL, NULL, &error));
    SDL_Init(SDL_INIT_EVENTS);
    ASSERT_EQ(SDL_GetKeyboardState(NULL), rp_SDL_GetKeyboardState(NULL));
    ASSERT_EQ(SDL_GetPerformanceFrequency(), rp_SDL_GetPerformanceFrequency());
    rp_SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    ASSERT(SDL_PollEvent(&event));
    ASSERT_STR_EQ("a/b", rp_sdl_path("a/b"));
    rp_SDL_Quit();
    ASSERT_EQ(RP_OK, rp_sdl_close());
    PASS();
}

TEST after_a_playback_has_closed_no_path_leads_to_the_users_files(void)
{
    CHECK_CALL(sees_twice(pushing_game, "1 1 8000 100"));
    ASSERT_EQ(NULL, fopen(rp_sdl_path("settings"), "w"));
    PASS();
}

SUITE(sdl_input)
{
    RUN_TEST(keys_keep_their_layout_modifiers_and_text);
    RUN_TEST(mouse_events_are_in_logical_pixels_and_its_state_in_the_windows);
    RUN_TEST(what_the_game_pushes_arrives_once_and_what_it_flushes_never);
    RUN_TEST(a_wait_lasts_until_its_timeout_or_an_event);
    RUN_TEST(window_events_replay);
    RUN_TEST(a_controller_replays_without_one_plugged_in);
    RUN_TEST(a_new_run_has_none_of_the_last_ones_events_filters_timers_or_mouse_position);
    RUN_TEST(the_clipboard_lasts_from_one_run_to_the_next);
    RUN_TEST(a_plain_run_goes_straight_to_sdl);
    RUN_TEST(after_a_playback_has_closed_no_path_leads_to_the_users_files);
}
