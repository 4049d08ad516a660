/* Walkers keep to the pavements until they have a reason not to, and cars keep to the right. */
#include "engines/city/minds.h"

#include "engines/city/physics.h"

/* In pixels, and pixels a second. */
enum {
    STROLL_SPEED = 22,
    MARCH_SPEED = 45,
    RUN_SPEED = 80,
    CORNER_SPEED = 70,
    CRUISE_SPEED = 105,
    CHASE_SPEED = 190,
    ARRIVAL_RADIUS = 12,
    PARKING_RADIUS = 45,
    SHOOTING_RANGE = 150,
    RAMMING_RANGE = 170,
    SAFE_DISTANCE = 260,
    LOOK_AHEAD = 44
};

/* An actor that is held up waits, then pushes on, then backs off, and then starts over. */
#define WAIT_UNTIL_S WHOLE(2)
#define PUSH_UNTIL_S WHOLE(4)
#define HURRIED_PUSH_UNTIL_S PERCENT(70)
#define BACK_OFF_S WHOLE(1)

static void end_goal(actor *self, int32_t news)
{
    self->news |= news;
    actor_set_goal(self, self->scripted ? STAND : WANDER, (spot){.actor = NOBODY});
}

static void judge_goal(const world *city, actor *self)
{
    const vector way = vector_between(self->place, world_place_of(city, self->aim));
    const bool in_car = self->kind == CAR;
    if ((self->goal == GO_TO &&
         vector_is_within(way, WHOLE(in_car ? PARKING_RADIUS : ARRIVAL_RADIUS))) ||
        (self->goal == FLEE &&
         !vector_is_within(way, WHOLE(in_car ? 4 * SAFE_DISTANCE : SAFE_DISTANCE))) ||
        (self->goal == ATTACK &&
         (self->aim.actor == NOBODY || city->actors[self->aim.actor].health == 0)))
        end_goal(self, NEWS_GOAL_MET);
    else if (!in_car && self->goal != ATTACK && self->timer_s > PUSH_UNTIL_S)
        end_goal(self, NEWS_GOAL_FAILED);
}

static bool is_in_town(vector crossing)
{
    return vector_is_within(vector_between(crossing, island_clamp(crossing)), 1);
}

/* The next corner is across the street, or at the other end of the block. */
static void choose_corner(world *city, actor *walker)
{
    const vector ahead = bearing_direction(world_roll(city, 4));
    const vector from_crossing =
        vector_between(nearest_crossing(walker->waypoint), walker->waypoint);
    const bool crosses = vector_dot(from_crossing, ahead) < 0;
    const int32_t distance = crosses ? 2 * PAVEMENT_OFFSET : BLOCK_SIZE - 2 * PAVEMENT_OFFSET;
    const vector corner = vector_along(walker->waypoint, ahead, WHOLE(distance));
    if (is_in_town(corner) && !(crosses && world_roll(city, 2)))
        walker->waypoint = corner;
}

static void attack_on_foot(world *city, actor *walker, vector way, fixed step_s)
{
    const bool in_range = vector_is_within(way, WHOLE(SHOOTING_RANGE));
    physics_walk(walker, way, in_range ? 0 : WHOLE(MARCH_SPEED), step_s);
    if (in_range)
        physics_shoot(city, walker, vector_of_heading(walker->heading), FIXED_ONE);
}

static void think_on_foot(world *city, actor *walker, fixed step_s)
{
    const vector way = vector_between(walker->place, world_place_of(city, walker->aim));
    switch (walker->goal) {
    case WANDER:
        if (vector_is_within(vector_between(walker->place, walker->waypoint),
                             WHOLE(ARRIVAL_RADIUS - walker->look / 2)))
            choose_corner(city, walker);
        physics_walk(walker, vector_between(walker->place, walker->waypoint),
                     WHOLE(STROLL_SPEED + 2 * walker->look), step_s);
        break;
    case GO_TO:
        physics_walk(walker, way, WHOLE(MARCH_SPEED), step_s);
        break;
    case FLEE:
        physics_walk(walker, vector_scale(way, -FIXED_ONE), WHOLE(RUN_SPEED), step_s);
        break;
    case ATTACK:
        attack_on_foot(city, walker, way, step_s);
        return;
    default:
        physics_walk(walker, (vector){0}, 0, step_s);
    }
    if (!vector_is_within(walker->velocity, WHOLE(STROLL_SPEED)))
        walker->timer_s = 0;
}

/* Takes the street that serves the goal best, or any for none, but never the one it came by. */
static void choose_street(world *city, actor *car)
{
    const vector crossing = car->waypoint;
    const vector way = vector_between(crossing, world_place_of(city, car->aim));
    const int32_t back = (car->bearing + 2) % 4;
    fixed best = INT32_MIN;
    for (int32_t bearing = 0; bearing < 4; bearing++) {
        const vector next = vector_along(crossing, bearing_direction(bearing), WHOLE(BLOCK_SIZE));
        fixed merit = WHOLE(world_roll(city, LOT_OFFSET));
        if (car->goal != WANDER)
            merit += vector_dot(way, bearing_direction(bearing)) * (car->goal == FLEE ? -1 : 1);
        if (bearing == back || !is_in_town(next) || merit <= best)
            continue;
        best = merit;
        car->bearing = bearing;
        car->waypoint = next;
    }
}

/* The way to a point a little ahead in the car's lane. It lowers the speed around crossings. */
static vector follow_lane(world *city, actor *car, fixed *speed)
{
    const vector ahead = bearing_direction(car->bearing);
    const fixed left = vector_dot(vector_between(car->place, car->waypoint), ahead);
    const vector lane = vector_along(car->waypoint, vector_right_of(ahead), WHOLE(LANE_OFFSET));
    if (left < WHOLE(LOOK_AHEAD))
        choose_street(city, car);
    if (left < WHOLE(2 * LOOK_AHEAD) || left > WHOLE(BLOCK_SIZE - LANE_OFFSET))
        *speed = *speed / 4 + WHOLE(CORNER_SPEED) * 3 / 4;
    return vector_between(car->place, vector_along(lane, ahead, WHOLE(LOOK_AHEAD) - left));
}

static bool is_blocked(world *city, const actor *car, vector facing)
{
    neighbours near;
    world_find(city, vector_along(car->place, facing, WHOLE(LOOK_AHEAD)), WHOLE(LANE_OFFSET + 4),
               &near);
    for (size_t i = 0; i < near.count; i++) {
        const actor *other = near.items[i];
        if (other->kind == WALKER ||
            (other->kind == CAR &&
             vector_dot(vector_of_heading(other->heading), facing) > PERCENT(-50)))
            return true;
    }
    return false;
}

static pedals think_at_the_wheel(world *city, actor *car)
{
    const vector facing = vector_of_heading(car->heading);
    const fixed speed = vector_dot(car->velocity, facing);
    const bool in_a_hurry = car->goal >= FLEE;
    fixed wanted = WHOLE(in_a_hurry ? CHASE_SPEED : CRUISE_SPEED);
    vector way = vector_between(car->place, world_place_of(city, car->aim));
    if (car->goal == ATTACK && vector_is_within(way, WHOLE(RAMMING_RANGE)))
        car->waypoint = nearest_crossing(car->place);
    else
        way = follow_lane(city, car, &wanted);

    const fixed push_until_s = in_a_hurry ? HURRIED_PUSH_UNTIL_S : PUSH_UNTIL_S;
    if (speed > WHOLE(CORNER_SPEED / 2) || car->timer_s > push_until_s + BACK_OFF_S)
        car->timer_s = 0;
    const fixed steering = steering_toward(facing, way);
    if (car->timer_s > push_until_s)
        return (pedals){PERCENT(-50), -steering, false};
    if (car->timer_s > WAIT_UNTIL_S)
        wanted = WHOLE(CORNER_SPEED / 2);
    else if (!in_a_hurry && is_blocked(city, car, facing))
        wanted = 0;
    return (pedals){clamp((wanted - speed) / 16, -FIXED_ONE, FIXED_ONE), steering, false};
}

void mind_think(world *city, actor *self, fixed step_s)
{
    if (self->goal > WANDER)
        judge_goal(city, self);
    if (self->kind == WALKER)
        think_on_foot(city, self, step_s);
    else if (self->goal == STAND)
        physics_drive(city, self, (pedals){.handbrake = true}, step_s);
    else
        physics_drive(city, self, think_at_the_wheel(city, self), step_s);
}
