/* Starts, pauses, saves and updates the game. */
#include "engines/city/game.h"

#include "engines/city/interpreter.h"
#include "engines/city/sound.h"
#include "engines/city/update.h"

#include <stdio.h>

enum { LONGEST_FRAME_US = 250000, TITLE_TURN_US = 90 * US_PER_S, TITLE_CIRCLE = 500 };

static const char save_file[] = "city.sav";

bool game_open(game *play, rp_system *system)
{
    play->system = system;
    play->population = rp_setting_int(system, "population", 500, 1, MAX_POPULATION);
    const int32_t rate_hz = rp_setting_int(system, "frame-rate", 60, 5, 200);
    play->frame_us = (uint32_t)((US_PER_S + rate_hz / 2) / rate_hz);

    for (int32_t map = 0; map < MAP_COUNT; map++) {
        char name[NAME_SIZE];
        (void)snprintf(name, sizeof name, "map-%d-%d", map % MAPS_ACROSS, map / MAPS_ACROSS);
        play->city.land.seeds[map] = rp_seed(system, name);
    }
    island_build(&play->city.land);
    play->city.chance = rp_random_source(system, "crowd");
    if (!play->city.chance)
        return false;
    world_populate(&play->city, play->population);
    return controls_bind(&play->bound, system) && mission_open(&play->script, system, &play->city);
}

void game_start(game *play)
{
    world_populate(&play->city, play->population);
    mission_start(&play->script, play->script.file);
    play->script.message_until_us = 0;
    play->started = true;
    play->paused = false;
}

static void visit_save(void *user, rp_state *state)
{
    game *play = user;
    world_describe(&play->city, state);
    mission_visit(&play->script, state);
}

/* A decided mission keeps its last words on the screen. */
static void report(game *play, const char *text)
{
    if (play->script.outcome == UNDECIDED)
        mission_say(&play->script, text);
    play->paused = false;
}

static void save(game *play)
{
    if (play->script.outcome == LOST)
        return;
    const bool saved = rp_game_save(play->system, save_file, visit_save, play);
    report(play, saved ? "Game saved." : "The game could not be saved.");
}

static void load(game *play)
{
    const bool loaded = rp_game_load(play->system, save_file, visit_save, play);
    play->started |= loaded;
    if (loaded)
        report(play, "Game loaded.");
    else if (rp_file_read(play->system, save_file).data)
        report(play, "The save is damaged, or of another mission.");
    else
        report(play, "There is no saved game.");
}

static void resume(game *play)
{
    play->paused = false;
}

static void quit(game *play)
{
    play->quitting = true;
}

static void press_in_menu(game *play, control pressed)
{
    static void (*const actions[MENU_COUNT])(game *) = {[MENU_RESUME] = resume,
                                                        [MENU_SAVE] = save,
                                                        [MENU_LOAD] = load,
                                                        [MENU_RESTART] = game_start,
                                                        [MENU_QUIT] = quit};
    if (pressed == CONTROL_UP || pressed == CONTROL_DOWN)
        play->menu_choice =
            (play->menu_choice + (pressed == CONTROL_UP ? MENU_COUNT - 1 : 1)) % MENU_COUNT;
    else if (pressed == CONTROL_DOOR)
        actions[play->menu_choice](play);
}

void game_press(game *play, control pressed)
{
    if (pressed == CONTROL_LOAD) {
        load(play);
    } else if (!play->started) {
        if (pressed == CONTROL_DOOR || pressed == CONTROL_ACTION || pressed == CONTROL_PAUSE)
            game_start(play);
    } else if (pressed == CONTROL_SAVE) {
        save(play);
    } else if (pressed == CONTROL_PAUSE) {
        play->paused = !play->paused;
        play->menu_choice = MENU_RESUME;
    } else if (play->paused) {
        press_in_menu(play, pressed);
    } else if (pressed == CONTROL_DOOR && play->script.outcome == LOST) {
        game_start(play);
    } else {
        play->door_pressed |= pressed == CONTROL_DOOR;
        play->action_pressed |= pressed == CONTROL_ACTION;
    }
}

static bool is_held(const game *play, control which)
{
    return controls_held(&play->bound, rp_controls(play->system), which);
}

static void circle_over_town(world *city)
{
    const vector middle = {WHOLE(CITY_SIZE / 2), WHOLE(CITY_SIZE / 2)};
    const uint64_t heading = city->time_us % TITLE_TURN_US * FULL_TURN / TITLE_TURN_US;
    city->camera = vector_along(middle, vector_of_heading((int32_t)heading), WHOLE(TITLE_CIRCLE));
}

void game_update(game *play)
{
    const uint64_t now_us = rp_now_us(play->system);
    const uint64_t elapsed_us = now_us - play->updated_at_us;
    play->updated_at_us = now_us;
    if (play->paused)
        return;

    wishes wanted = {0};
    if (play->started)
        wanted =
            (wishes){is_held(play, CONTROL_RIGHT) - is_held(play, CONTROL_LEFT),
                     is_held(play, CONTROL_DOWN) - is_held(play, CONTROL_UP),
                     is_held(play, CONTROL_ACTION) || play->action_pressed, play->door_pressed};
    play->door_pressed = false;
    play->action_pressed = false;
    play->city.noises = 0;
    world_update(&play->city, wanted,
                 elapsed_us < LONGEST_FRAME_US ? (uint32_t)elapsed_us : LONGEST_FRAME_US);
    if (play->started)
        mission_update(&play->script);
    else
        circle_over_town(&play->city);
    sound_follow(&play->synth, &play->city);
}

void game_describe(game *play, rp_state *state)
{
    visit_save(play, state);
    rp_state_bool(state, "started", &play->started);
    rp_state_bool(state, "paused", &play->paused);
    rp_state_range(state, "menu_choice", &play->menu_choice, 0, MENU_COUNT - 1);
    if (!rp_state_begin_unchecked(state))
        return;
    rp_state_bool(state, "quitting", &play->quitting);
    rp_state_bool(state, "door_pressed", &play->door_pressed);
    rp_state_bool(state, "action_pressed", &play->action_pressed);
    rp_state_u64(state, "updated_at_us", &play->updated_at_us);
    rp_state_u64(state, "tune_position", &play->tune_position);
    mixer_visit(&play->synth, state);
    rp_state_end(state);
}
