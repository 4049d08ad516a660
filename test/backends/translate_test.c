/* SDL's events, one kind at a time. */
#include "backends/sdl2/devices.h"

#include <greatest.h>

/* What one of SDL's events came to. */
typedef struct translation {
    size_t count;
    rp_event events[2];
} translation;

static void collect(void *user, const rp_event *event)
{
    translation *found = user;
    if (found->count < SDL_arraysize(found->events))
        found->events[found->count] = *event;
    found->count++;
}

static translation feed(input_devices *self, SDL_Event event)
{
    const extent window = {1000, 400}; /* twice the size, after a bar of 180 */
    const viewport view = viewport_fit((extent){320, 200}, window, window);
    translation found = {0};
    self->deliver = collect;
    self->user = &found;
    devices_handle(self, &view, &event);
    self->user = NULL;
    return found;
}

static translation feed_first(SDL_Event event)
{
    return feed(&(input_devices){0}, event);
}

TEST is_only(rp_event expected, translation found)
{
    ASSERT_EQ_FMT((size_t)1, found.count, "%zu");
    ASSERT_MEM_EQ(&expected, &found.events[0], sizeof expected);
    PASS();
}

static SDL_Event key(Uint32 type, SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers)
{
    return (SDL_Event){.key = {type, .keysym = {place, symbol, .mod = modifiers}}};
}

TEST keys_go_down_repeat_and_come_up(void)
{
    SDL_Event event = key(SDL_KEYDOWN, SDL_SCANCODE_A, SDLK_a, 0);
    CHECK_CALL(is_only((rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_A}, feed_first(event)));
    event.key.repeat = 1;
    CHECK_CALL(is_only((rp_event){RP_EVENT_KEY_REPEAT, .code = RP_KEY_A}, feed_first(event)));
    event = key(SDL_KEYUP, SDL_SCANCODE_LEFT, SDLK_LEFT, 0);
    return is_only((rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_LEFT}, feed_first(event));
}

TEST a_key_carries_its_symbol_in_another_layout(void)
{
    return is_only((rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_LETTER('Y'), .value = 'z'},
                   feed_first(key(SDL_KEYDOWN, SDL_SCANCODE_Y, SDLK_z, 0)));
}

TEST the_us_symbols_are_those_that_sdl_names(void)
{
    for (SDL_Scancode place = SDL_SCANCODE_A; place <= SDL_SCANCODE_KP_PERIOD; place++)
        ASSERT_STR_EQ(SDL_GetScancodeName(place), SDL_GetKeyName(devices_us_symbol(place)));
    ASSERT_EQ(SDLK_DELETE, devices_us_symbol(SDL_SCANCODE_DELETE));
    PASS();
}

TEST a_change_of_the_locks_comes_once_and_before_its_key(void)
{
    input_devices self = {0};
    const SDL_Event event = key(SDL_KEYDOWN, SDL_SCANCODE_A, SDLK_a, KMOD_CAPS | KMOD_LSHIFT);
    const translation first = feed(&self, event);
    ASSERT_EQ(2, first.count);
    ASSERT_EQ(RP_EVENT_LOCKS, first.events[0].type);
    ASSERT_EQ(RP_MOD_CAPS_LOCK, first.events[0].value);
    ASSERT_EQ(1, feed(&self, event).count);

    translation unlocked = {0};
    self.user = &unlocked;
    SDL_SetModState(KMOD_NONE);
    devices_read_locks(&self);
    return is_only((rp_event){RP_EVENT_LOCKS, .value = 0}, unlocked);
}

TEST text_arrives_whole_and_without_what_follows_its_end(void)
{
    CHECK_CALL(is_only((rp_event){RP_EVENT_TEXT, .text = "é"},
                       feed_first((SDL_Event){.text = {SDL_TEXTINPUT, .text = "é\0junk"}})));
    return is_only((rp_event){RP_EVENT_TEXT, .text = "aééééééééééééééé"},
                   feed_first((SDL_Event){.text = {SDL_TEXTINPUT, .text = "aééééééééééééééé"}}));
}

TEST the_mouse_moves_in_game_pixels_and_less_than_one_is_no_event(void)
{
    input_devices self = {0};
    SDL_Event event = {.motion = {SDL_MOUSEMOTION, .x = 200, .y = 50, .xrel = 8, .yrel = -4}};
    CHECK_CALL(is_only((rp_event){RP_EVENT_MOUSE_MOVE, .x = 10, .y = 25, .dx = 4, .dy = -2},
                       feed(&self, event)));
    event.motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .x = 201, .y = 50, .xrel = 1};
    ASSERT_EQ(0, feed(&self, event).count);
    event.motion.x = 202;
    return is_only((rp_event){RP_EVENT_MOUSE_MOVE, .x = 11, .y = 25, .dx = 1}, feed(&self, event));
}

TEST a_click_elsewhere_moves_the_mouse_there_first(void)
{
    input_devices self = {0};
    SDL_Event event = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .clicks = 2, .x = 999, .y = 8}};
    const translation down = feed(&self, event);
    ASSERT_EQ(2, down.count);
    ASSERT_EQ(319, down.events[0].x);
    ASSERT_EQ(4, down.events[0].y);
    ASSERT_EQ(RP_EVENT_MOUSE_DOWN, down.events[1].type);
    event.type = SDL_MOUSEBUTTONUP;
    return is_only((rp_event){RP_EVENT_MOUSE_UP, .code = RP_MOUSE_RIGHT, .value = 1},
                   feed(&self, event));
}

static SDL_Event window_event(Uint8 kind)
{
    return (SDL_Event){.window = {SDL_WINDOWEVENT, .event = kind}};
}

TEST wheel_focus_and_quit_are_input_and_a_resize_is_not(void)
{
    CHECK_CALL(is_only((rp_event){RP_EVENT_WHEEL, .dx = 2, .dy = -1},
                       feed_first((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .x = 2, .y = -1}})));
    CHECK_CALL(is_only((rp_event){RP_EVENT_FOCUS, .value = 1},
                       feed_first(window_event(SDL_WINDOWEVENT_FOCUS_GAINED))));
    CHECK_CALL(is_only((rp_event){RP_EVENT_FOCUS, .value = 0},
                       feed_first(window_event(SDL_WINDOWEVENT_FOCUS_LOST))));
    ASSERT_EQ(0, feed_first(window_event(SDL_WINDOWEVENT_SIZE_CHANGED)).count);
    return is_only((rp_event){.type = RP_EVENT_QUIT}, feed_first((SDL_Event){SDL_QUIT}));
}

SUITE(event_translation)
{
    RUN_TEST(keys_go_down_repeat_and_come_up);
    RUN_TEST(a_key_carries_its_symbol_in_another_layout);
    RUN_TEST(the_us_symbols_are_those_that_sdl_names);
    RUN_TEST(a_change_of_the_locks_comes_once_and_before_its_key);
    RUN_TEST(text_arrives_whole_and_without_what_follows_its_end);
    RUN_TEST(the_mouse_moves_in_game_pixels_and_less_than_one_is_no_event);
    RUN_TEST(a_click_elsewhere_moves_the_mouse_there_first);
    RUN_TEST(wheel_focus_and_quit_are_input_and_a_resize_is_not);
}
