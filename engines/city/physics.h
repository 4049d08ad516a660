/* How bodies move, collide and come to harm. A step lasts `step_s`, at most LONGEST_STEP_US. */
#ifndef ENGINES_CITY_PHYSICS_H
#define ENGINES_CITY_PHYSICS_H

#include "engines/city/world.h"

enum { LONGEST_STEP_US = 20000, BLAST_RADIUS = 64 };

#define EXPLOSION_S PERCENT(70)
#define SMOKE_S PERCENT(60)

/* What a driver does. Throttle and steering run from -1 to 1: back to forth, and left to right. */
typedef struct pedals {
    fixed throttle, steering;
    bool handbrake;
} pedals;

void physics_drive(world *city, actor *car, pedals pressed, fixed step_s);

/* Turns a walker toward a direction of any length, and walks on at a speed. */
void physics_walk(actor *walker, vector way, fixed speed, fixed step_s);

/* Fires a bullet, unless the walker is still reloading. */
void physics_shoot(world *city, actor *walker, vector direction, fixed reload_s);

/* Moves any actor on by one step. This may remove it. */
void physics_move(world *city, actor *self, fixed step_s);

/* How hard to turn from a unit direction toward another of any length, from -1 to 1. */
fixed steering_toward(vector facing, vector way);

#endif
