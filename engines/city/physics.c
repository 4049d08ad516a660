/* Tyres, feet, crashes, bullets and blasts. */
#include "engines/city/physics.h"

/* Speeds are in pixels a second, and rates in parts of the speed a second. */
enum {
    ACCELERATION = 270,
    BRAKING = 560,
    REVERSE_SPEED = 110,
    FULL_LOCK_SPEED = 90,
    SKID_SPEED = 75,
    HARMLESS_SPEED = 115,
    BULLET_SPEED = 520,
    BULLET_DAMAGE = 20,
    WRECK_DAMAGE = 40,
    PANIC_RADIUS = 130,
    GRIP_RATE = 9,
    SLIDING_GRIP_RATE = 2,
    REMAINS_S = 20
};

#define DRAG_RATE PERCENT(80)
#define CAR_TURNS_PER_S PERCENT(48)
#define BOUNCE PERCENT(130)
#define BULLET_S PERCENT(55)

/* A body is all within `radius` of a spine, which reaches `reach` ahead and behind. */
static const struct {
    fixed radius, reach;
    int32_t mass;
    int32_t damage_percent; /* of the speed of an impact beyond what is harmless */
} bodies[KIND_COUNT] = {
    [WALKER] = {WHOLE(6), 0, 1, 150},
    [CAR] = {WHOLE(10), WHOLE(10), 16, 7},
    [CONE] = {WHOLE(5), 0, 1, 0},
    [BULLET] = {WHOLE(3), 0, 0, 0},
};

static void turn(actor *self, fixed turns)
{
    self->heading = (int32_t)((uint32_t)(self->heading + turns) % FULL_TURN);
}

static void accelerate(actor *self, vector direction, fixed speed)
{
    self->velocity = vector_clamp(vector_along(self->velocity, direction, speed), WHOLE(-TOP_SPEED),
                                  WHOLE(TOP_SPEED));
}

static void shift(actor *self, vector direction, fixed distance)
{
    self->place = island_clamp(vector_along(self->place, direction, distance));
}

fixed steering_toward(vector facing, vector way)
{
    const fixed aside = vector_dot(way, vector_right_of(facing));
    const fixed ahead = vector_dot(way, facing);
    if (abs(aside) >= ahead / 2)
        return aside < 0 ? -FIXED_ONE : FIXED_ONE;
    return fixed_divide(aside, ahead / 2);
}

void physics_drive(world *city, actor *car, pedals pressed, fixed step_s)
{
    const vector facing = vector_of_heading(car->heading);
    const vector right = vector_right_of(facing);
    const fixed speed = vector_dot(car->velocity, facing);
    const fixed slide = vector_dot(car->velocity, right);

    const bool braking = (pressed.throttle < 0) != (speed < 0);
    fixed force = pressed.throttle * (braking ? BRAKING : ACCELERATION);
    if (speed < WHOLE(-REVERSE_SPEED) && force < 0)
        force = 0;
    force -= fixed_multiply(speed, pressed.handbrake ? 3 * DRAG_RATE : DRAG_RATE);
    accelerate(car, facing, fixed_multiply(force, step_s));
    accelerate(
        car, right,
        -fixed_multiply(slide, step_s * (pressed.handbrake ? SLIDING_GRIP_RATE : GRIP_RATE)));

    fixed lock =
        fixed_multiply(pressed.steering, clamp(speed / FULL_LOCK_SPEED, -FIXED_ONE, FIXED_ONE));
    lock += pressed.handbrake ? lock / 3 : 0;
    turn(car, fixed_multiply(fixed_multiply(lock, CAR_TURNS_PER_S), step_s));

    const bool smokes =
        abs(slide) > WHOLE(SKID_SPEED) || (car->health > 0 && car->health < FULL_HEALTH / 3);
    if (smokes && world_roll(city, PERCENT(4)) < step_s)
        world_spawn(city, SMOKE, vector_along(car->place, facing, WHOLE(-16)));
}

void physics_walk(actor *walker, vector way, fixed speed, fixed step_s)
{
    enum { TURNS_PER_S = 2, FOOTING_RATE = 12 };
    const vector facing = vector_of_heading(walker->heading);
    if (way.x != 0 || way.y != 0)
        turn(walker, fixed_multiply(steering_toward(facing, way), TURNS_PER_S * step_s));
    accelerate(walker, vector_between(walker->velocity, vector_scale(facing, speed)),
               FOOTING_RATE * step_s);
}

static void frighten(world *city, vector place)
{
    neighbours near;
    world_find(city, place, WHOLE(PANIC_RADIUS), &near);
    for (size_t i = 0; i < near.count; i++) {
        actor *other = near.items[i];
        if (other->kind == WALKER && other->goal == WANDER && !other->scripted)
            actor_set_goal(other, FLEE, (spot){place, NOBODY});
    }
}

static void hurt(world *city, actor *victim, int32_t damage)
{
    if (damage <= 0 || victim->health == 0 || victim->kind == CONE)
        return;
    victim->health = clamp(victim->health - damage, 0, FULL_HEALTH);
    victim->news |= NEWS_HURT;
    if (victim->health > 0)
        return;
    victim->news |= victim->goal > WANDER ? NEWS_GOAL_FAILED : 0;
    actor_set_goal(victim, STAND, (spot){.actor = NOBODY});
    if (victim->kind == CAR)
        world_spawn(city, EXPLOSION, victim->place);
    else
        frighten(city, victim->place);
    if (world_number_of(city, victim) == city->car)
        hurt(city, &city->actors[PLAYER], WRECK_DAMAGE);
}

void physics_shoot(world *city, actor *walker, vector direction, fixed reload_s)
{
    if (walker->timer_s < reload_s)
        return;
    walker->timer_s = 0;
    actor *bullet = world_spawn(city, BULLET, vector_along(walker->place, direction, WHOLE(10)));
    if (!bullet)
        return;
    bullet->aim.actor = world_number_of(city, walker);
    accelerate(bullet, direction, WHOLE(BULLET_SPEED));
    world_make_noise(city, NOISE_SHOT, walker->place);
    frighten(city, walker->place);
}

static void suffer_impact(world *city, actor *self, fixed speed)
{
    if (speed <= WHOLE(HARMLESS_SPEED))
        return;
    hurt(city, self, (pixel_of(speed) - HARMLESS_SPEED) * bodies[self->kind].damage_percent / 100);
    if (self->kind == CAR)
        world_make_noise(city, NOISE_CRASH, self->place);
}

/* The point of an actor's spine that is nearest to a place. */
static vector spine_near(const actor *self, vector place)
{
    const fixed reach = bodies[self->kind].reach;
    if (reach == 0)
        return self->place;
    const vector facing = vector_of_heading(self->heading);
    const fixed along = vector_dot(vector_between(self->place, place), facing);
    return vector_along(self->place, facing, clamp(along, -reach, reach));
}

/* How deep two bodies are in each other, with the way from the first to the second. */
static fixed overlap(const actor *first, const actor *second, vector *normal)
{
    if (first == second)
        return 0;
    const vector on_second = spine_near(second, spine_near(first, second->place));
    const vector gap = vector_between(spine_near(first, on_second), on_second);
    const fixed touching = bodies[first->kind].radius + bodies[second->kind].radius;
    if (!vector_is_within(gap, touching))
        return 0;
    const fixed distance = vector_length(gap);
    *normal = vector_unit(gap, distance);
    return touching - distance;
}

static void collide(world *city, actor *first, actor *second)
{
    vector normal;
    const fixed depth = overlap(first, second, &normal);
    if (depth == 0)
        return;
    const int32_t mass = bodies[first->kind].mass;
    const fixed share = fixed_divide(mass, mass + bodies[second->kind].mass); /* the second's */
    shift(first, normal, -fixed_multiply(depth, FIXED_ONE - share));
    shift(second, normal, fixed_multiply(depth, share));

    const fixed closing = vector_dot(vector_between(second->velocity, first->velocity), normal);
    if (closing <= 0)
        return;
    const fixed rebound = fixed_multiply(closing, BOUNCE);
    accelerate(first, normal, -fixed_multiply(rebound, FIXED_ONE - share));
    accelerate(second, normal, fixed_multiply(rebound, share));
    if (first->kind == second->kind)
        suffer_impact(city, first, closing);
    if (first->kind == CAR)
        suffer_impact(city, second, closing);
}

/* `along` says which point of the spine to try. */
static void meet_walls(world *city, actor *self, vector facing, fixed along)
{
    const vector push = island_push_out(&city->land, vector_along(self->place, facing, along),
                                        bodies[self->kind].radius);
    if (push.x == 0 && push.y == 0)
        return;
    const fixed depth = vector_length(push);
    const vector normal = vector_unit(push, depth);
    shift(self, normal, depth);

    /* A glancing blow swings a car round, so that it scrapes on along the wall. */
    if (along != 0)
        turn(self, vector_dot(push, vector_right_of(facing)) / (8 * pixel_of(along)));
    const fixed closing = -vector_dot(self->velocity, normal);
    if (closing <= 0)
        return;
    accelerate(self, normal, self->kind == CAR ? fixed_multiply(closing, BOUNCE) : closing);
    if (self->kind == CAR)
        suffer_impact(city, self, closing);
}

static void move_solid(world *city, actor *self)
{
    if (self->kind == CAR || self == &city->actors[PLAYER]) {
        neighbours near;
        world_find(city, self->place, 2 * (bodies[CAR].radius + bodies[CAR].reach), &near);
        for (size_t i = 0; i < near.count; i++)
            collide(city, self, near.items[i]);
    }
    const fixed reach = bodies[self->kind].reach;
    if (island_is_paved(self->place, bodies[self->kind].radius + reach))
        return;
    const vector facing = reach ? vector_of_heading(self->heading) : (vector){0};
    meet_walls(city, self, facing, reach);
    if (reach)
        meet_walls(city, self, facing, -reach);
}

/* True where the bullet is spent. */
static bool strike(world *city, const actor *bullet)
{
    neighbours near;
    vector normal;
    world_find(city, bullet->place, 3 * bodies[CAR].radius, &near);
    for (size_t i = 0; i < near.count; i++) {
        actor *other = near.items[i];
        if (world_number_of(city, other) == bullet->aim.actor ||
            overlap(bullet, other, &normal) == 0)
            continue;
        const bool tough = other->kind == CAR || other->look != LOOK_VILLAIN;
        hurt(city, other, tough ? BULLET_DAMAGE / 4 : BULLET_DAMAGE * 2);
        return true;
    }
    return !vector_is_within(island_push_out(&city->land, bullet->place, bodies[BULLET].radius), 1);
}

static void blast(world *city, vector place)
{
    enum { SPEED_PER_PIXEL = 5 };
    neighbours near;
    world_find(city, place, WHOLE(BLAST_RADIUS), &near);
    for (size_t i = 0; i < near.count; i++) {
        const vector away = vector_between(place, near.items[i]->place);
        const fixed distance = vector_length(away);
        const fixed closeness = WHOLE(BLAST_RADIUS) - distance;
        if (distance > 0)
            accelerate(near.items[i], vector_unit(away, distance), closeness * SPEED_PER_PIXEL);
        hurt(city, near.items[i], pixel_of(closeness));
    }
    world_make_noise(city, NOISE_BLAST, place);
    frighten(city, place);
}

static bool has_expired(world *city, const actor *self)
{
    switch (self->kind) {
    case BULLET:
        return self->timer_s > BULLET_S || strike(city, self);
    case EXPLOSION:
        return self->timer_s > EXPLOSION_S;
    case SMOKE:
        return self->timer_s > SMOKE_S;
    default:
        return self->health == 0 && self->timer_s > WHOLE(REMAINS_S) && !self->scripted &&
               self != &city->actors[PLAYER];
    }
}

void physics_move(world *city, actor *self, fixed step_s)
{
    const actor_kind kind = (actor_kind)self->kind;
    if (kind == EXPLOSION && self->timer_s == 0)
        blast(city, self->place);
    if (kind == CONE)
        physics_walk(self, (vector){0}, 0, step_s / 3);
    self->timer_s = clamp(self->timer_s + step_s, 0, WHOLE(LONGEST_TIMER_S));
    shift(self, self->velocity, step_s);
    if (kind <= CONE)
        move_solid(city, self);

    if (!has_expired(city, self))
        return;
    world_remove(city, self);
    if (kind <= CAR)
        world_add_passer_by(city, kind);
}
