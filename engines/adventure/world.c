/* The rooms' floors, walking on them, and the fields of a saved game. */
#include "engines/adventure/world.h"

#include "engines/adventure/palette.h"
#include "engines/kit/fixed.h"

enum { SHORTEST_REST_TICKS = 8, LONGEST_REST_TICKS = 48 };

/* A floor is a rectangle, so a straight line is always a way across it. */
static const struct {
    const char *name;
    rectangle floor;
    point arrival[ROOM_COUNT]; /* by the room that is left */
} rooms[ROOM_COUNT] = {
    [ROOM_HARBOUR] = {"Harbour",
                      {10, 138, 300, 23},
                      {[ROOM_COTTAGE] = {219, 139}, [ROOM_HEADLAND] = {300, 140}}},
    [ROOM_COTTAGE] = {"Cottage", {24, 138, 280, 23}, {[ROOM_HARBOUR] = {32, 138}}},
    [ROOM_HEADLAND] = {"Headland",
                       {10, 139, 290, 22},
                       {[ROOM_HARBOUR] = {16, 151}, [ROOM_LAMP] = {244, 140}}},
    [ROOM_LAMP] = {"Lamp room", {68, 141, 230, 20}, {[ROOM_HEADLAND] = {70, 151}}},
    [ROOM_BAY] = {"Bay", {0, 0, 1, 1}, {{0, 0}}},
};

static const char *const fact_fields[FACT_COUNT] = {
    [ITEM_HERRING] = "has.herring",
    [ITEM_OIL] = "has.oil",
    [ITEM_LANTERN] = "has.lantern",
    [ITEM_LIT_LANTERN] = "has.lit_lantern",
    [ITEM_KEY] = "has.key",
    [TOOK_OIL] = "done.took_oil",
    [TOOK_LANTERN] = "done.took_lantern",
    [FED_CAT] = "done.fed_cat",
    [UNLOCKED_TOWER] = "done.unlocked_tower",
    [FILLED_LAMP] = "done.filled_lamp",
    [LIT_LAMP] = "done.lit_lamp",
};

const char *room_name(int32_t room)
{
    return rooms[room].name;
}

const char *item_name(int32_t item)
{
    static const char *const names[ITEM_COUNT] = {"herring", "oil can", "lantern", "lit lantern",
                                                  "brass key"};
    return names[item];
}

static actor standing_at(point place)
{
    return (actor){.at = place, .goal = place, .faces_left = place.x > SCREEN_WIDTH / 2};
}

world world_new(void)
{
    return (world){
        .room = ROOM_HARBOUR,
        .next_room = NONE,
        .player = standing_at((point){48, 150}),
        .cat = {.at = {200, 148}, .goal = {200, 148}, .rest_ticks = LONGEST_REST_TICKS},
        .crab = standing_at((point){270, 157}),
        .held = NONE,
        .errand = NONE,
    };
}

int32_t world_item_in_pocket(const world *now, int32_t pocket)
{
    for (int32_t item = 0; item < ITEM_COUNT; item++) {
        if (world_has(now, item) && pocket-- == 0)
            return item;
    }
    return NONE;
}

void world_enter_next_room(world *now)
{
    now->player = standing_at(rooms[now->next_room].arrival[now->room]);
    now->room = now->next_room;
    now->next_room = NONE;
    now->room_ticks = 0;
}

bool actor_is_walking(const actor *walker)
{
    return walker->at.x != walker->goal.x || walker->at.y != walker->goal.y;
}

void actor_send(actor *walker, int32_t room, point target)
{
    rectangle floor = rooms[room].floor;
    walker->goal.x = clamp(target.x, floor.x, floor.x + floor.width - 1);
    walker->goal.y = clamp(target.y, floor.y, floor.y + floor.height - 1);
}

void actor_step(actor *walker, int32_t stride)
{
    int32_t across = walker->goal.x - walker->at.x;
    int32_t down = walker->goal.y - walker->at.y;
    int32_t distance = (int32_t)integer_sqrt((uint32_t)(across * across + 4 * down * down));
    int32_t steps = (distance + stride - 1) / stride;
    if (steps == 0)
        return;
    if (across != 0)
        walker->faces_left = across < 0;
    walker->at.x += (2 * across + (across < 0 ? -steps : steps)) / (2 * steps);
    walker->at.y += (2 * down + (down < 0 ? -steps : steps)) / (2 * steps);
}

static int32_t random_from(rp_random *whim, int32_t first, int32_t count)
{
    return first + (int32_t)rp_random_below(whim, (uint32_t)count);
}

void actor_wander(actor *animal, int32_t room, int32_t stride, rp_random *whim)
{
    if (actor_is_walking(animal)) {
        actor_step(animal, stride);
    } else if (animal->rest_ticks > 0) {
        animal->rest_ticks--;
    } else {
        rectangle floor = rooms[room].floor;
        animal->goal.x = random_from(whim, floor.x, floor.width);
        animal->goal.y = random_from(whim, floor.y, floor.height);
        animal->rest_ticks =
            random_from(whim, SHORTEST_REST_TICKS, LONGEST_REST_TICKS - SHORTEST_REST_TICKS);
    }
}

static void visit_actor(rp_state *state, const char *name, actor *walker)
{
    rp_state_begin_group(state, name);
    rp_state_range(state, "x", &walker->at.x, 0, SCREEN_WIDTH - 1);
    rp_state_range(state, "y", &walker->at.y, 0, STAGE_HEIGHT - 1);
    rp_state_range(state, "goal_x", &walker->goal.x, 0, SCREEN_WIDTH - 1);
    rp_state_range(state, "goal_y", &walker->goal.y, 0, STAGE_HEIGHT - 1);
    rp_state_bool(state, "faces_left", &walker->faces_left);
    rp_state_range(state, "rest_ticks", &walker->rest_ticks, 0, LONGEST_REST_TICKS);
    rp_state_end(state);
}

void world_visit(void *user, rp_state *state)
{
    world *now = user;
    rp_state_range(state, "room", &now->room, 0, ROOM_COUNT - 1);
    rp_state_range(state, "room_ticks", &now->room_ticks, 0, LONG_STAY_TICKS);
    rp_state_range(state, "next_room", &now->next_room, NONE, ROOM_COUNT - 1);
    visit_actor(state, "player", &now->player);
    visit_actor(state, "cat", &now->cat);
    visit_actor(state, "crab", &now->crab);
    rp_state_range(state, "held", &now->held, NONE, ITEM_COUNT - 1);
    rp_state_range(state, "errand", &now->errand, NONE, THING_COUNT - 1);
    rp_state_text(state, "save_name", now->save_name, sizeof now->save_name);
    for (int32_t i = 0; i < FACT_COUNT; i++) {
        bool truth = world_has(now, i);
        rp_state_bool(state, fact_fields[i], &truth);
        now->facts = (now->facts & ~BIT(i)) | (truth ? BIT(i) : 0);
    }
}
