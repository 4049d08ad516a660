/* Runs a mission: one script, which waits until its time is up or a trigger sends it elsewhere. */
#ifndef ENGINES_CITY_MISSION_H
#define ENGINES_CITY_MISSION_H

#include "engines/city/program.h"
#include "engines/city/world.h"

enum { MAX_TRIGGERS = 32, MAX_COMMANDS_PER_FRAME = 10000, US_PER_S = 1000000 };

#define FOREVER UINT64_MAX

typedef enum outcome { UNDECIDED, WON, LOST } outcome;

/* An integer or a number is x, and a vector x and y. A vector that was an actor still knows it. */
typedef struct value {
    int32_t x, y;
    int32_t actor;
    char text[TEXT_SIZE];
} value;

typedef struct trigger {
    int32_t instruction; /* that set it, which says what it waits for and where it leads */
    int32_t actor;
    spot target;
    fixed radius;
    uint64_t due_us;
    bool fired; /* within a frame */
} trigger;

typedef struct mission {
    rp_system *system;
    world *city;
    uint64_t first_fingerprint; /* of the mission that the run began with */

    char file[TEXT_SIZE]; /* "" for that first one */
    program code;
    uint64_t fingerprint;
    int32_t next; /* instruction */
    uint64_t wake_us;
    value cells[MAX_CELLS];
    size_t trigger_count;
    trigger triggers[MAX_TRIGGERS];
    int32_t outcome;
    uint32_t completed; /* missions won, or left by `next` */

    /* What the player is shown. */
    char objective[TEXT_SIZE];
    char message[TEXT_SIZE];
    uint64_t message_until_us;
    bool guiding;
    spot guide;

    bool broken; /* it has failed the run */
} mission;

/* Loads the first mission. False after rp_fail(). */
bool mission_open(mission *self, rp_system *system, world *city);

/* Starts the mission in a file from its top, with its variables cleared. */
void mission_start(mission *self, const char *file);

/* Runs the script for one frame. */
void mission_update(mission *self);

/* Shows a message for a few seconds. */
void mission_say(mission *self, const char *text);

/* Fails the run with the file and line of the command that is running. */
void mission_fail(mission *self, const char *problem);

/* When the nearest `on timeout` is due, or FOREVER. */
uint64_t mission_deadline_us(const mission *self);

/* Compiles a file in place of the present one. False after rp_fail(). */
bool mission_load(mission *self, const char *file);

void mission_visit(mission *self, rp_state *state);

/* Whether there is such a file: beside the first mission, or compiled in like it. */
bool mission_exists(const mission *self, const char *file);

#endif
