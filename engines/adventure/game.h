/* A running game: its world, and what goes on around that. */
#ifndef ENGINES_ADVENTURE_GAME_H
#define ENGINES_ADVENTURE_GAME_H

#include "engines/adventure/sound.h"
#include "engines/adventure/world.h"

enum {
    TICK_US = 80000,
    TITLE_TICKS = 141, /* here the intro waits for the player, and then fades */
    INTRO_TICKS = 150,
    ENDING_TICKS = 125, /* from then on, a click starts a new game */
    SLOT_COUNT = 4,
    REMARK_SIZE = 96
};

/* While one of these is up, the world stands still. */
typedef enum overlay {
    OVERLAY_NONE,
    OVERLAY_PAUSE,
    OVERLAY_SAVE,
    OVERLAY_LOAD,
    OVERLAY_COUNT
} overlay;

typedef struct save_box {
    int32_t slot;
    char typed[SAVE_NAME_SIZE];
    char names[SLOT_COUNT][SAVE_NAME_SIZE]; /* "" for an empty slot */
} save_box;

typedef struct game {
    rp_system *system;
    rp_random *cat_whim, *crab_whim;
    int32_t walk_speed;

    world now;
    int32_t intro_ticks;
    int32_t overlay;
    save_box box;

    /* Saved in keyframes, but not checked as state: the picture and the sound show them. */
    uint64_t tick_due_us;
    uint32_t ticks;  /* drive the animations */
    uint32_t pulses; /* of the palette's timer */
    int32_t light;
    char remark[REMARK_SIZE];
    int32_t remark_ticks;
    sound heard;
} game;

/* Has the player say something, for long enough to read it. */
void game_remark(game *play, const char *remark);

/* One update of the world. */
void game_tick(game *play);

/* An rp_state_function for a game. */
void game_visit(void *user, rp_state *state);

#endif
