/* Adds actors, removes them, finds them, and describes them. */
#include "engines/city/world.h"

#include <string.h>

enum { SIGHT = 480, START_X = 4 * BLOCK_SIZE + 120, START_Y = 4 * BLOCK_SIZE + PAVEMENT_OFFSET };

vector nearest_crossing(vector place)
{
    const int32_t column = clamp(block_at(pixel_of(place.x) + BLOCK_SIZE / 2), 0, BLOCKS_ACROSS);
    const int32_t row = clamp(block_at(pixel_of(place.y) + BLOCK_SIZE / 2), 0, BLOCKS_ACROSS);
    return (vector){WHOLE(column * BLOCK_SIZE), WHOLE(row * BLOCK_SIZE)};
}

void actor_set_goal(actor *self, goal wanted, spot aim)
{
    const vector crossing = nearest_crossing(self->place);
    const vector way = vector_between(self->place, crossing);
    self->goal = (int32_t)wanted;
    self->aim = aim;
    self->timer_s = 0;
    self->waypoint = crossing;
    if (abs(way.x) > abs(way.y))
        self->bearing = way.x > 0 ? 0 : 2;
    else
        self->bearing = way.y > 0 ? 1 : 3;
    if (self->kind == WALKER) {
        self->waypoint.x += WHOLE(way.x > 0 ? -PAVEMENT_OFFSET : PAVEMENT_OFFSET);
        self->waypoint.y += WHOLE(way.y > 0 ? -PAVEMENT_OFFSET : PAVEMENT_OFFSET);
    }
}

actor *world_spawn(world *city, actor_kind kind, vector place)
{
    size_t slot = 0;
    while (slot < city->actor_count && city->actors[slot].kind != VACANT)
        slot++;
    if (slot == MAX_ACTORS)
        return NULL;
    city->actor_count += slot == city->actor_count;
    city->actors[slot] = (actor){.kind = (int32_t)kind,
                                 .place = island_clamp(place),
                                 .health = FULL_HEALTH,
                                 .aim.actor = NOBODY};
    return &city->actors[slot];
}

static void add_passer_by(world *city, actor_kind kind, fixed clearance)
{
    const int32_t bearing = world_roll(city, 4);
    const vector ahead = bearing_direction(bearing);
    const int32_t side = kind == CAR ? LANE_OFFSET : PAVEMENT_OFFSET;
    vector place;
    do {
        /* Somewhere on the way to a crossing, in its lane or on its pavement. */
        place.x = WHOLE(world_roll(city, BLOCKS_ACROSS + 1) * BLOCK_SIZE);
        place.y = WHOLE(world_roll(city, BLOCKS_ACROSS + 1) * BLOCK_SIZE);
        place = vector_along(place, ahead, -WHOLE(LOT_OFFSET + world_roll(city, LOT_SIZE)));
        place = vector_along(place, vector_right_of(ahead), WHOLE(side));
    } while (!vector_is_within(vector_between(place, island_clamp(place)), 1) ||
             vector_is_within(vector_between(place, city->camera), clearance));

    actor *added = world_spawn(city, kind, place);
    if (!added)
        return;
    added->look = LOOK_ORDINARY + world_roll(city, LOOK_COUNT - LOOK_ORDINARY);
    added->heading = bearing * QUARTER_TURN;
    actor_set_goal(added, WANDER, added->aim);
    if (kind == CAR) {
        added->bearing = bearing;
        added->waypoint = nearest_crossing(vector_along(place, ahead, WHOLE(BLOCK_SIZE / 2)));
    }
}

void world_add_passer_by(world *city, actor_kind kind)
{
    add_passer_by(city, kind, WHOLE(SIGHT));
}

void world_populate(world *city, int32_t population)
{
    memset(city->actors, 0, sizeof city->actors);
    city->actor_count = 0;
    city->time_us = 0;
    city->car = NOBODY;
    city->camera = (vector){WHOLE(START_X), WHOLE(START_Y)};
    world_spawn(city, WALKER, city->camera);
    for (int32_t i = 1; i < population; i++)
        add_passer_by(city, i % 4 == 0 ? CAR : WALKER, WHOLE(LOT_OFFSET));
}

void world_leave_car(world *city)
{
    const actor *car = &city->actors[city->car];
    actor *player = &city->actors[PLAYER];
    const vector right = vector_right_of(vector_of_heading(car->heading));
    player->place = island_clamp(vector_along(car->place, right, WHOLE(-18)));
    player->velocity = (vector){0};
    city->car = NOBODY;
    world_make_noise(city, NOISE_DOOR, player->place);
}

void world_remove(world *city, actor *gone)
{
    const int32_t number = world_number_of(city, gone);
    if (number == city->car)
        world_leave_car(city);
    for (size_t i = 0; gone->kind <= CONE && i < city->actor_count; i++) {
        actor *other = &city->actors[i];
        if (other->aim.actor != number)
            continue;
        other->news |= other->goal > WANDER ? NEWS_GOAL_FAILED : 0;
        other->goal = other->goal > WANDER ? STAND : other->goal;
        other->aim.actor = NOBODY;
    }
    *gone = (actor){0};
    while (city->actor_count > 1 && city->actors[city->actor_count - 1].kind == VACANT)
        city->actor_count--;
}

static int32_t cell_of(fixed coordinate)
{
    return clamp((pixel_of(coordinate) + LOT_OFFSET) / CELL_SIZE, 0, CELLS_ACROSS - 1);
}

void world_sort(world *city)
{
    memset(city->first_in_cell, NOBODY, sizeof city->first_in_cell);
    for (size_t i = city->car == NOBODY ? 0 : 1; i < city->actor_count; i++) {
        const actor *one = &city->actors[i];
        if (one->kind == VACANT || one->kind > CONE || (one->kind == WALKER && one->health == 0))
            continue;
        int16_t *first = &city->first_in_cell[cell_of(one->place.y)][cell_of(one->place.x)];
        city->next_in_cell[i] = *first;
        *first = (int16_t)i;
    }
}

void world_find(world *city, vector place, fixed radius, neighbours *found)
{
    const int32_t left = cell_of(place.x - radius);
    const int32_t right = cell_of(place.x + radius);
    const int32_t bottom = cell_of(place.y + radius);
    found->count = 0;
    for (int32_t row = cell_of(place.y - radius); row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            for (int32_t i = city->first_in_cell[row][column];
                 i != NOBODY && found->count < MAX_NEIGHBOURS; i = city->next_in_cell[i]) {
                if (vector_is_within(vector_between(place, city->actors[i].place), radius))
                    found->items[found->count++] = &city->actors[i];
            }
        }
    }
}

void world_make_noise(world *city, noise kind, vector place)
{
    if (vector_is_within(vector_between(place, city->camera), WHOLE(SIGHT)))
        city->noises |= 1U << kind;
}

static void visit_coordinate(fixed *value, rp_state *state, const char *name)
{
    rp_state_range(state, name, value, WHOLE(-LOT_OFFSET), WHOLE(CITY_SIZE + LOT_OFFSET));
}

static void place_visit(vector *place, rp_state *state, const char *name)
{
    rp_state_begin_group(state, name);
    visit_coordinate(&place->x, state, "x");
    visit_coordinate(&place->y, state, "y");
    rp_state_end(state);
}

void spot_visit(spot *where, rp_state *state, const char *name)
{
    rp_state_begin_group(state, name);
    visit_coordinate(&where->place.x, state, "x");
    visit_coordinate(&where->place.y, state, "y");
    rp_state_range(state, "actor", &where->actor, NOBODY, MAX_ACTORS - 1);
    rp_state_end(state);
}

static void visit_actor(actor *self, rp_state *state)
{
    rp_state_range(state, "kind", &self->kind, 0, KIND_COUNT - 1);
    visit_coordinate(&self->place.x, state, "x");
    visit_coordinate(&self->place.y, state, "y");
    rp_state_range(state, "heading", &self->heading, 0, FULL_TURN - 1);
    rp_state_range(state, "health", &self->health, 0, FULL_HEALTH);
    rp_state_range(state, "goal", &self->goal, 0, GOAL_COUNT - 1);

    /* A change in any of these shows in those above, or in the picture. */
    if (!rp_state_begin_unchecked(state))
        return;
    rp_state_range(state, "look", &self->look, 0, LOOK_COUNT - 1);
    rp_state_range(state, "speed_x", &self->velocity.x, WHOLE(-TOP_SPEED), WHOLE(TOP_SPEED));
    rp_state_range(state, "speed_y", &self->velocity.y, WHOLE(-TOP_SPEED), WHOLE(TOP_SPEED));
    spot_visit(&self->aim, state, "aim");
    place_visit(&self->waypoint, state, "waypoint");
    rp_state_range(state, "bearing", &self->bearing, 0, 3);
    rp_state_range(state, "timer_s", &self->timer_s, 0, WHOLE(LONGEST_TIMER_S));
    rp_state_range(state, "news", &self->news, 0, ALL_NEWS);
    rp_state_bool(state, "scripted", &self->scripted);
    rp_state_end(state);
}

void world_describe(world *city, rp_state *state)
{
    rp_state_array(state, "seeds", RP_U64, city->land.seeds, MAP_COUNT);
    rp_state_u64(state, "time_us", &city->time_us);
    place_visit(&city->camera, state, "camera");

    rp_state_begin_group(state, "player");
    visit_actor(&city->actors[PLAYER], state);
    rp_state_range(state, "car", &city->car, NOBODY, MAX_ACTORS - 1);
    rp_state_end(state);

    city->actor_count = rp_state_begin_list(state, "actors", city->actor_count, MAX_ACTORS);
    for (size_t i = 0; i < city->actor_count; i++)
        visit_actor(&city->actors[i], state);
    rp_state_end(state);

    if (!rp_state_loading(state))
        return;
    island_build(&city->land);
    memset(city->actors + city->actor_count, 0, (MAX_ACTORS - city->actor_count) * sizeof(actor));
    if (city->actors[PLAYER].kind != WALKER ||
        (city->car != NOBODY && city->actors[city->car].kind != CAR))
        rp_state_fail(state, "the player or the player's car is missing");
}
