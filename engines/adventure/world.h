/* All that a saved game holds: where everyone is, and what has been done. */
#ifndef ENGINES_ADVENTURE_WORLD_H
#define ENGINES_ADVENTURE_WORLD_H

#include "engines/kit/shape.h"

#include <reprise/system.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(number) (1U << (number))

enum { NONE = -1, SAVE_NAME_SIZE = 64, LONG_STAY_TICKS = 1000 };

typedef enum room_id {
    ROOM_HARBOUR,
    ROOM_COTTAGE,
    ROOM_HEADLAND,
    ROOM_LAMP,
    ROOM_BAY, /* seen from afar, in the intro and the ending */
    ROOM_COUNT
} room_id;

/* What can be true: that an item is carried, or that a deed is done. */
typedef enum fact {
    ITEM_HERRING,
    ITEM_OIL,
    ITEM_LANTERN,
    ITEM_LIT_LANTERN,
    ITEM_KEY,
    ITEM_COUNT,
    TOOK_OIL = ITEM_COUNT,
    TOOK_LANTERN,
    FED_CAT,
    UNLOCKED_TOWER,
    FILLED_LAMP,
    LIT_LAMP,
    FACT_COUNT
} fact;

/* What can be clicked. Where two overlap, the earlier is in front. */
typedef enum thing_id {
    THING_CRAB,
    THING_OIL,
    THING_BARREL,
    THING_BOAT,
    THING_COTTAGE_DOOR,
    THING_STEPS,
    THING_FAR_LIGHTHOUSE,
    THING_CAT,
    THING_LANTERN,
    THING_NOTE,
    THING_HEARTH,
    THING_SHELVES,
    THING_WAY_OUT,
    THING_PATH,
    THING_TOWER_DOOR,
    THING_MOON,
    THING_HATCH,
    THING_LAMP,
    THING_TELESCOPE,
    THING_COUNT
} thing_id;

typedef struct point {
    int32_t x, y;
} point;

/* Someone who walks. The place is that of the feet. */
typedef struct actor {
    point at, goal;
    bool faces_left;
    int32_t rest_ticks; /* until an animal sets off again */
} actor;

typedef struct world {
    char save_name[SAVE_NAME_SIZE];
    int32_t room;
    int32_t room_ticks; /* since it was entered or the lamp was lit, up to LONG_STAY_TICKS */
    int32_t next_room;  /* while the picture fades out; else NONE */
    actor player, cat, crab;
    uint32_t facts; /* one bit each */
    int32_t held;   /* the item in hand, or NONE */
    int32_t errand; /* the thing that the player is walking to, or NONE */
} world;

/* The world as a new game starts. */
world world_new(void);

/* An rp_state_function for a world. */
void world_visit(void *user, rp_state *state);

static inline bool world_has(const world *now, int32_t truth)
{
    return now->facts & BIT(truth);
}

/* The item in a place of the inventory, counted from 0, or NONE. */
int32_t world_item_in_pocket(const world *now, int32_t pocket);

const char *room_name(int32_t room);
const char *item_name(int32_t item);

/* Moves the player into `next_room`, by the way that leads there from the present one. */
void world_enter_next_room(world *now);

bool actor_is_walking(const actor *walker);

/* Sends someone to the place on a room's floor that is nearest to `target`. */
void actor_send(actor *walker, int32_t room, point target);

/* Takes one step of `stride` pixels, or half as many into the depth of the picture. */
void actor_step(actor *walker, int32_t stride);

/* One tick of an animal that strolls to random places and rests at each. */
void actor_wander(actor *animal, int32_t room, int32_t stride, rp_random *whim);

#endif
