/* A player's joysticks, fingers and drops, on their way from SDL into a recording and back. */
#include "test/backends/sdl2/twice.h"

#include "backends/machine/libc.h"

/* This program's own calls of SDL lead to the layer. */
#define OF_SDL(function) ((__typeof__(function) *)find_function(RTLD_NEXT, #function))

static bool is_recorded(void)
{
    return !(rp_mode(rp_sdl_system()) & RP_MODE_REPLAYING);
}

static void see_events(void)
{
    rp_SDL_Delay(1);
    for (SDL_Event event; rp_SDL_PollEvent(&event);) {
        if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED) {
            see("%x:%d", event.type, event.jdevice.which);
        } else if (event.type == SDL_JOYAXISMOTION) {
            see("axis%d=%d", event.jaxis.axis, event.jaxis.value);
        } else if (event.type >= SDL_JOYHATMOTION && event.type <= SDL_JOYBUTTONUP) {
            see("%x:%d=%d", event.type, event.jbutton.button, event.jbutton.state);
        } else if (event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION) {
            see("%x:%d@%.4f", event.type, (int)event.tfinger.fingerId, (double)event.tfinger.x);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            see("%s@%d", event.button.which == SDL_TOUCH_MOUSEID ? "tap" : "click", event.button.x);
        } else if (event.type == SDL_DROPFILE) {
            see("%s", event.drop.file);
            SDL_free(event.drop.file);
        }
    }
}

static void joystick_game(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    rp_SDL_InitSubSystem(SDL_INIT_JOYSTICK);
    if (is_recorded())
        OF_SDL(SDL_JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 8, 40, 2);
    see_events();
    SDL_Joystick *stick = rp_SDL_JoystickOpen(0);
    see("%d %d %d %d", rp_SDL_IsGameController(0), rp_SDL_JoystickNumAxes(stick),
        rp_SDL_JoystickNumButtons(stick), rp_SDL_JoystickNumHats(stick));
    if (is_recorded()) {
        SDL_Joystick *real =
            OF_SDL(SDL_JoystickFromInstanceID)(OF_SDL(SDL_JoystickGetDeviceInstanceID)(0));
        SDL_JoystickSetVirtualAxis(real, 7, 300);
        SDL_JoystickSetVirtualButton(real, 39, SDL_PRESSED);
        SDL_JoystickSetVirtualHat(real, 1, SDL_HAT_DOWN);
    }
    see_events();
    if (is_recorded())
        SDL_JoystickDetachVirtual(0);
    see_events();
}

TEST a_joystick_that_is_no_controller_replays_without_one(void)
{
    return sees_twice(joystick_game,
                      "605:0 0 8 40 2 axis7=300 603:39=1 602:1=4 axis7=0 604:39=0 602:1=0 606:0");
}

static void restarting_game(void)
{
    for (int i = 0; i < 2; i++) {
        rp_SDL_InitSubSystem(SDL_INIT_JOYSTICK);
        if (is_recorded())
            OF_SDL(SDL_JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        see_events();
        see("%d", rp_SDL_NumJoysticks());
        rp_SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
    }
}

TEST a_pad_stays_one_pad_when_the_game_looks_for_joysticks_again(void)
{
    return sees_twice(restarting_game, "605:0 1 605:0 1");
}

static void touch(Uint32 type, SDL_FingerID finger, float x)
{
    send_input((SDL_Event){.tfinger = {type, .touchId = 77, .fingerId = finger, .x = x}});
}

static void click(Uint32 mouse, int x)
{
    send_input((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = mouse, .button = 1, .x = x}});
}

static void touching_game(void)
{
    see("%d", rp_SDL_GetNumTouchDevices());
    touch(SDL_FINGERDOWN, 9001, 0.12344F);
    click(SDL_TOUCH_MOUSEID, 5);
    touch(SDL_FINGERDOWN, 9002, 1.5F);
    touch(SDL_FINGERUP, 9001, -1);
    touch(SDL_FINGERMOTION, 9002, 0.5F);
    touch(SDL_FINGERDOWN, 9003, 0);
    click(0, 6);
    see_events();
    see("%d", rp_SDL_GetNumTouchDevices());
}

TEST fingers_are_numbered_and_their_clicks_stay_theirs(void)
{
    return sees_twice(
        touching_game,
        "0 700:1@0.1234 tap@5 700:2@1.0000 701:1@0.0000 702:2@0.5000 700:1@0.0000 click@6 1");
}

#define DROPPED "/home/player/levels/the first/éé/\xff is no UTF-8/and the path is long.map"

static void dropping_game(void)
{
    static SDL_Event event = {.type = SDL_DROPFILE}; /* whose text the layer frees */
    event.drop.file = is_recorded() ? SDL_strdup(DROPPED) : NULL;
    send_input(event);
    see_events();
}

TEST a_dropped_path_arrives_whole(void)
{
    return sees_twice(dropping_game, DROPPED);
}

static void warping_game(void)
{
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Event event;
    rp_SDL_CreateWindowAndRenderer(400, 200, 0, &window, &renderer);
    rp_SDL_RenderSetLogicalSize(renderer, 100, 100);
    rp_SDL_WarpMouseInWindow(window, 120, 60);
    rp_push(rp_sdl_system(), &(rp_event){RP_EVENT_MOUSE_DOWN, .code = RP_MOUSE_LEFT});
    rp_SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_MOUSEMOTION, SDL_MOUSEMOTION);
    see("%d,%d", event.motion.x, event.motion.y);
    see_events();
    rp_SDL_DestroyRenderer(renderer);
}

TEST a_warp_and_the_click_after_it_are_in_logical_pixels(void)
{
    return sees_twice(warping_game, "10,30 click@10");
}

static void locking_game(void)
{
    rp_SDL_SetModState(KMOD_CAPS | KMOD_LSHIFT);
    rp_push(rp_sdl_system(), &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_LEFT_SHIFT});
    rp_push(rp_sdl_system(), &(rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_LEFT_SHIFT});
    for (SDL_Event event; rp_SDL_PollEvent(&event);)
        see("%x", event.key.keysym.mod);
}

TEST a_modifier_that_the_game_has_set_lasts_until_its_key_changes_it(void)
{
    return sees_twice(locking_game, "2001 2000");
}

SUITE(sdl_devices)
{
    RUN_TEST(a_joystick_that_is_no_controller_replays_without_one);
    RUN_TEST(a_pad_stays_one_pad_when_the_game_looks_for_joysticks_again);
    RUN_TEST(fingers_are_numbered_and_their_clicks_stay_theirs);
    RUN_TEST(a_dropped_path_arrives_whole);
    RUN_TEST(a_warp_and_the_click_after_it_are_in_logical_pixels);
    RUN_TEST(a_modifier_that_the_game_has_set_lasts_until_its_key_changes_it);
}
