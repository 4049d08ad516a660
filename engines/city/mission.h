/* A mission that is running: its variables, its triggers, and what it shows the player. */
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

/* Shows a message for a few seconds. */
void mission_say(mission *self, const char *text);

/* Fails the run with the file and line of the command that is running. */
void mission_fail(mission *self, const char *problem);

/* When the nearest `on timeout` is due, or FOREVER. */
uint64_t mission_deadline_us(const mission *self);

void mission_decide(mission *self, outcome result, const char *message);

/* A file beside the first mission, or compiled in like it. A missing one has no data. */
rp_bytes mission_text(rp_system *system, const char *file);

/* The present file, as messages name it. */
enum { SHOWN_PATH_SIZE = 512 };
const char *mission_path(const mission *self, char out[SHOWN_PATH_SIZE]);

#endif
