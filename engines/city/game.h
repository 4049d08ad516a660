/* A game of Crosstown: the world, the mission, and the title and menu around them. */
#ifndef ENGINES_CITY_GAME_H
#define ENGINES_CITY_GAME_H

#include "engines/city/controls.h"
#include "engines/city/mission.h"
#include "engines/kit/mixer.h"

typedef enum menu_item {
    MENU_RESUME,
    MENU_SAVE,
    MENU_LOAD,
    MENU_RESTART,
    MENU_QUIT,
    MENU_COUNT
} menu_item;

typedef struct game {
    rp_system *system;
    bindings bound;
    int32_t population;
    uint32_t frame_us;

    /* A save holds these two. */
    world city;
    mission script;

    bool started; /* the title is over */
    bool paused, quitting;
    int32_t menu_choice;
    bool door_pressed, action_pressed; /* since the last update, however briefly */
    uint64_t updated_at_us;
    mixer synth;
    uint64_t tune_position;
} game;

/* Sets up a zeroed game at its title. False after rp_fail(). */
bool game_open(game *play, rp_system *system);

/* Leaves the title, or tries again: the present mission starts in a fresh city. */
void game_start(game *play);

void game_press(game *play, control pressed);

/* Moves the game on by the time since the last call, unless it is paused. */
void game_update(game *play);

void game_describe(game *play, rp_state *state);

#endif
