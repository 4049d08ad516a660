/* All that moves: people, cars and objects, in one table with a grid over it. */
#ifndef ENGINES_CITY_WORLD_H
#define ENGINES_CITY_WORLD_H

#include "engines/city/map.h"

#include <reprise/system.h>

enum {
    NOBODY = -1,
    PLAYER = 0,
    MAX_ACTORS = 1280,
    MAX_POPULATION = 1000,
    MAX_NEIGHBOURS = 64,
    FULL_HEALTH = 100,
    TOP_SPEED = 1000, /* in pixels a second, as all speeds are */
    LONGEST_TIMER_S = 60,
    CELL_SIZE = 64,
    CELLS_ACROSS = (CITY_SIZE + 2 * LOT_OFFSET) / CELL_SIZE + 1
};

/* Those from WALKER to CONE are solid. */
typedef enum actor_kind {
    VACANT,
    WALKER,
    CAR,
    CONE,
    BULLET,
    EXPLOSION,
    SMOKE,
    KIND_COUNT
} actor_kind;

/* Each kind has its own meaning for a look. Those from LOOK_ORDINARY on make up the crowd. */
enum { LOOK_HERO, LOOK_VILLAIN, LOOK_FRIEND, LOOK_ORDINARY, LOOK_COUNT = 12 };

typedef enum goal { STAND, WANDER, GO_TO, FLEE, ATTACK, GOAL_COUNT } goal;

/* What has happened to an actor since the mission last looked. */
enum { NEWS_HURT = 1, NEWS_GOAL_MET = 2, NEWS_GOAL_FAILED = 4, ALL_NEWS = 7 };

typedef enum noise {
    NOISE_DOOR,
    NOISE_SHOT,
    NOISE_CRASH,
    NOISE_BLAST,
    NOISE_CHIME,
    NOISE_COUNT
} noise;

/* A fixed place, or wherever an actor is. */
typedef struct spot {
    vector place;
    int32_t actor;
} spot;

typedef struct actor {
    int32_t kind, look;
    vector place, velocity;
    int32_t heading, health;
    int32_t goal;
    spot aim;        /* of the goal; for a bullet, who fired it */
    vector waypoint; /* the next corner of a walker, or crossing of a car */
    int32_t bearing; /* the quarter turns of the street that a car follows */
    fixed timer_s;   /* how long it has been stuck, reloading, dead, or in the air */
    int32_t news;
    bool scripted; /* a mission knows it, so it stays even when it is dead */
} actor;

typedef struct world {
    rp_random *chance;
    island land;
    uint64_t time_us;
    vector camera;
    int32_t car; /* that the player drives, or NOBODY */
    size_t actor_count;
    actor actors[MAX_ACTORS];

    /* These last for one update. */
    uint32_t noises;
    int16_t first_in_cell[CELLS_ACROSS][CELLS_ACROSS];
    int16_t next_in_cell[MAX_ACTORS];
} world;

typedef struct neighbours {
    size_t count;
    actor *items[MAX_NEIGHBOURS];
} neighbours;

/* Starts afresh on the same island, with so many actors, the player included. */
void world_populate(world *city, int32_t population);

/* A new actor that stands still, or NULL where the table is full. */
actor *world_spawn(world *city, actor_kind kind, vector place);

/* Lets a walker or a car wander, from somewhere that the player cannot see. */
void world_add_passer_by(world *city, actor_kind kind);

void world_remove(world *city, actor *gone);
void world_leave_car(world *city);

/* Sorts the solid actors into the grid, for world_find(): those of them within a radius. */
void world_sort(world *city);
void world_find(world *city, vector place, fixed radius, neighbours *found);

/* The noise is heard if it is near the player. */
void world_make_noise(world *city, noise kind, vector place);

/* Gives an actor a goal, and finds it the nearest street. */
void actor_set_goal(actor *self, goal wanted, spot aim);

void world_describe(world *city, rp_state *state);
void spot_visit(spot *where, rp_state *state, const char *name);

static inline int32_t world_roll(world *city, int32_t bound)
{
    return (int32_t)rp_random_below(city->chance, (uint32_t)bound);
}

static inline int32_t world_number_of(const world *city, const actor *one)
{
    return (int32_t)(one - city->actors);
}

/* The player's car, or the player on foot. */
static inline int32_t world_hero(const world *city)
{
    return city->car == NOBODY ? PLAYER : city->car;
}

static inline vector world_place_of(const world *city, spot where)
{
    return where.actor == NOBODY ? where.place : city->actors[where.actor].place;
}

static inline vector bearing_direction(int32_t bearing)
{
    static const vector directions[] = {
        {FIXED_ONE, 0}, {0, FIXED_ONE}, {-FIXED_ONE, 0}, {0, -FIXED_ONE}};
    return directions[bearing];
}

/* The crossing nearest to a place. */
vector nearest_crossing(vector place);

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 480 };

/* Where a place of the world is on the screen. */
static inline vector world_to_screen(const world *city, vector place)
{
    return (vector){place.x - WHOLE(pixel_of(city->camera.x) - SCREEN_WIDTH / 2),
                    place.y - WHOLE(pixel_of(city->camera.y) - SCREEN_HEIGHT / 2)};
}

#endif
