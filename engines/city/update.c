/* Cuts a frame into steps, and in each moves the player, all others and the camera. */
#include "engines/city/update.h"

#include "engines/city/minds.h"
#include "engines/city/physics.h"

enum {
    US_PER_SECOND = 1000000,
    PLAYER_SPEED = 95,
    DOOR_RANGE = 42,
    AIM_RANGE = 240,
    CAMERA_RATE = 4
};

#define RELOAD_S PERCENT(22)
#define CAMERA_LEAD_S PERCENT(60)

static void enter_nearest_car(world *city, const actor *player)
{
    neighbours near;
    fixed nearest = WHOLE(DOOR_RANGE);
    world_find(city, player->place, nearest, &near);
    for (size_t i = 0; i < near.count; i++) {
        const actor *other = near.items[i];
        const fixed distance = vector_length(vector_between(player->place, other->place));
        if (other->kind == CAR && other->health > 0 && distance < nearest) {
            nearest = distance;
            city->car = world_number_of(city, other);
        }
    }
    if (city->car == NOBODY)
        return;
    actor *car = &city->actors[city->car];
    car->news |= car->goal > WANDER ? NEWS_GOAL_FAILED : 0;
    car->goal = STAND;
    world_make_noise(city, NOISE_DOOR, car->place);
}

/* Keys give only eight directions, so a shot goes to a villain who is roughly ahead. */
static vector take_aim(world *city, const actor *player)
{
    const vector facing = vector_of_heading(player->heading);
    vector aim = facing;
    fixed best = PERCENT(85);
    neighbours near;
    world_find(city, player->place, WHOLE(AIM_RANGE), &near);
    for (size_t i = 0; i < near.count; i++) {
        const vector way = vector_between(player->place, near.items[i]->place);
        const vector direction = vector_unit(way, vector_length(way));
        if (near.items[i]->look == LOOK_VILLAIN && vector_dot(direction, facing) > best) {
            best = vector_dot(direction, facing);
            aim = direction;
        }
    }
    return aim;
}

static void steer_player(world *city, wishes wanted, fixed step_s)
{
    actor *hero = &city->actors[world_hero(city)];
    const vector way = {WHOLE(wanted.right), WHOLE(wanted.down)};
    if (hero->kind == CAR) {
        physics_drive(city, hero, (pedals){-way.y, way.x, wanted.action}, step_s);
        return;
    }
    physics_walk(hero, way, wanted.right || wanted.down ? WHOLE(PLAYER_SPEED) : 0, step_s);
    if (wanted.action)
        physics_shoot(city, hero, take_aim(city, hero), RELOAD_S);
}

static void follow_hero(world *city, fixed step_s)
{
    const actor *hero = &city->actors[world_hero(city)];
    city->actors[PLAYER].place = hero->place;
    city->actors[PLAYER].heading = hero->heading;
    const vector focus = vector_along(hero->place, hero->velocity, CAMERA_LEAD_S);
    city->camera = island_clamp(
        vector_along(city->camera, vector_between(city->camera, focus), CAMERA_RATE * step_s));
}

static void step(world *city, wishes wanted, fixed step_s)
{
    world_sort(city);
    if (city->car != NOBODY && (wanted.door || city->actors[city->car].health == 0))
        world_leave_car(city);
    else if (wanted.door)
        enter_nearest_car(city, &city->actors[PLAYER]);
    if (wanted.door)
        world_sort(city);

    for (size_t i = city->car == NOBODY ? 0 : 1; i < city->actor_count; i++) {
        actor *self = &city->actors[i];
        if ((int32_t)i == world_hero(city))
            steer_player(city, wanted, step_s);
        else if (self->kind == WALKER || self->kind == CAR)
            mind_think(city, self, step_s);
        if (self->kind != VACANT)
            physics_move(city, self, step_s);
    }
    follow_hero(city, step_s);
}

void world_update(world *city, wishes wanted, uint32_t elapsed_us)
{
    if (city->actors[PLAYER].health == 0)
        wanted = (wishes){0};
    const uint32_t steps = (elapsed_us + LONGEST_STEP_US - 1) / LONGEST_STEP_US;
    for (uint32_t i = 0; i < steps; i++) {
        step(city, wanted,
             clamp(fixed_divide((fixed)(elapsed_us / steps), US_PER_SECOND), 1, FIXED_ONE));
        wanted.door = false;
    }
    city->time_us += elapsed_us;
}
