/* autopilot SEED MISSIONS: plays the bundled missions with the keyboard, by following the guide,
 * and prints what it pressed as a script. It fails unless it completes that many. */
#include "engines/city/city.h"
#include "engines/city/game.h"
#include "engines/city/physics.h"
#include "test/engines/city/hurry.h"
#include "vm/loop.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_FRAMES = 60 * 180, FRAMES_PER_DECISION = 3, CLOSING_FRAMES = 120, LOOK_AHEAD = 70 };

typedef struct autopilot {
    game *play;
    bool held[CONTROL_COUNT];
    vector crossing, street; /* where it is heading, and which way */
    int32_t slow_decisions;
} autopilot;

static void choose_street(autopilot *self, vector from, vector target)
{
    const vector way = vector_between(from, target);
    const vector came_by = self->street;
    fixed best = INT32_MIN;
    for (int32_t bearing = 0; bearing < 4; bearing++) {
        const vector street = bearing_direction(bearing);
        if (vector_dot(street, came_by) >= 0 && vector_dot(way, street) > best) {
            best = vector_dot(way, street);
            self->street = street;
        }
    }
    self->crossing = vector_along(from, self->street, WHOLE(BLOCK_SIZE));
}

static bool has_car_near(const world *city, vector place)
{
    for (size_t i = 0; i < city->actor_count; i++) {
        const actor *other = &city->actors[i];
        if (other->kind == CAR && (int32_t)i != city->car &&
            vector_is_within(vector_between(place, other->place), WHOLE(28)))
            return true;
    }
    return false;
}

static void drive(autopilot *self, const world *city, vector target, bool wanted[CONTROL_COUNT])
{
    const actor *car = &city->actors[city->car];
    const vector facing = vector_of_heading(car->heading);
    const fixed speed = vector_dot(car->velocity, facing);
    const fixed left = vector_dot(vector_between(car->place, self->crossing), self->street);
    const vector lane =
        vector_along(vector_along(self->crossing, self->street, WHOLE(LOOK_AHEAD) - left),
                     vector_right_of(self->street), WHOLE(LANE_OFFSET));
    vector aim = lane;
    fixed limit = WHOLE(left < WHOLE(130) ? 120 : 240);
    if (has_car_near(city, vector_along(lane, self->street, WHOLE(20)))) {
        aim = vector_along(lane, vector_right_of(self->street), WHOLE(-2 * LANE_OFFSET));
        limit = WHOLE(170);
    }
    if (left < WHOLE(56))
        choose_street(self, self->crossing, target);

    self->slow_decisions = speed < WHOLE(25) ? (self->slow_decisions + 1) % 50 : 0;
    const bool backing = self->slow_decisions > 30;
    const fixed steering =
        steering_toward(facing, vector_between(car->place, aim)) * (backing ? -1 : 1);
    wanted[CONTROL_UP] = !backing && speed < limit + (self->held[CONTROL_UP] ? WHOLE(25) : 0);
    wanted[CONTROL_DOWN] = backing || speed > limit + WHOLE(50);
    wanted[CONTROL_LEFT] = steering < PERCENT(-30);
    wanted[CONTROL_RIGHT] = steering > PERCENT(30);
}

static void walk(vector way, bool wanted[CONTROL_COUNT])
{
    const fixed slack = vector_rough_length(way) / 3;
    wanted[CONTROL_UP] = way.y < -slack;
    wanted[CONTROL_DOWN] = way.y > slack;
    wanted[CONTROL_LEFT] = way.x < -slack;
    wanted[CONTROL_RIGHT] = way.x > slack;
}

static void decide(autopilot *self, bool wanted[CONTROL_COUNT])
{
    const world *city = &self->play->city;
    const spot guide = self->play->script.guide;
    const vector target = world_place_of(city, guide);
    const vector way = vector_between(city->actors[PLAYER].place, target);
    const actor *sought = guide.actor == NOBODY ? NULL : &city->actors[guide.actor];
    const bool fighting = sought && sought->look == LOOK_VILLAIN;
    if (!self->play->script.guiding) {
        wanted[CONTROL_ACTION] = city->car != NOBODY;
    } else if (city->car != NOBODY && fighting) {
        wanted[CONTROL_ACTION] = true;
        wanted[CONTROL_DOOR] = vector_is_within(city->actors[city->car].velocity, WHOLE(20));
    } else if (city->car != NOBODY) {
        drive(self, city, target, wanted);
    } else if (!vector_is_within(way, WHOLE(36))) {
        walk(way, wanted);
        wanted[CONTROL_ACTION] = fighting && vector_is_within(way, WHOLE(200));
    } else if (sought && sought->kind == CAR) {
        wanted[CONTROL_DOOR] = !self->held[CONTROL_DOOR];
        self->street = vector_of_heading(sought->heading);
        self->crossing = nearest_crossing(sought->place);
    }
}

static void press_keys(autopilot *self, const bool wanted[CONTROL_COUNT])
{
    rp_system *system = self->play->system;
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        if (wanted[i] == self->held[i])
            continue;
        const int32_t key = self->play->bound.keys[i];
        self->held[i] = wanted[i];
        rp_push(system, &(rp_event){wanted[i] ? RP_EVENT_KEY_DOWN : RP_EVENT_KEY_UP, .code = key});
        printf("%-6" PRIu64 "key %s %s\n", rp_iteration(system), wanted[i] ? "down" : "up",
               rp_key_name(key));
    }
}

static bool fly(game_loop *loop, uint32_t missions)
{
    autopilot self = {.play = loop->game};
    const mission *script = &self.play->script;
    press_keys(&self, (bool[CONTROL_COUNT]){[CONTROL_DOOR] = true});
    for (int32_t frame = 1; frame < MOST_FRAMES && script->outcome != LOST; frame++) {
        const uint32_t completed = script->completed;
        if (!loop_run_frame(loop))
            return false;
        if (script->completed > completed)
            printf("%-6dexpect mission.completed == %" PRIu32 "\n", frame - 1, script->completed);
        bool wanted[CONTROL_COUNT] = {0};
        if (script->completed == missions) {
            press_keys(&self, wanted);
            printf("%-6dend\n", frame + CLOSING_FRAMES);
            return true;
        }
        if (frame % FRAMES_PER_DECISION == 0) {
            decide(&self, wanted);
            press_keys(&self, wanted);
        }
    }
    fprintf(stderr, "stopped at \"%s\": %s\n", script->objective, script->message);
    return false;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return RP_BAD_USAGE;
    char *flags[] = {argv[0], "--random-seed", argv[1], NULL};
    rp_error error;
    rp_system *system =
        rp_open(&(rp_setup){RP_SETUP_HEAD, .name = "city"}, &(int){3}, flags, &error);
    if (!system)
        return RP_BAD_USAGE;
    hurry(system);
    printf("reprise 1\nengine city\nseed %s\n\n", argv[1]);
    game_loop loop;
    const bool done =
        loop_start(&loop, &city_engine, system) && fly(&loop, (uint32_t)strtoul(argv[2], NULL, 10));
    rp_close(system, NULL);
    loop_stop(&loop);
    return done ? RP_OK : RP_FAILED;
}
