/* The connection to a Rocket editor, which owns the tracks' keys and the time while it lasts. */
#ifndef ENGINES_DEMO_ROCKET_H
#define ENGINES_DEMO_ROCKET_H

#include "engines/demo/production.h"

enum { ROCKET_LONGEST_MESSAGE = 14 };

/* A zeroed one is not connected. */
typedef struct rocket {
    rp_system *system;
    production *data;
    bool connected;
    int connection;
    uint8_t message[ROCKET_LONGEST_MESSAGE]; /* as much of the next as has arrived */
    size_t received;
    uint32_t row; /* that the editor is known to show */
} rocket;

/* What the editor has asked for. */
typedef struct rocket_wishes {
    bool paused;
    bool jump; /* to the row */
    uint32_t row;
} rocket_wishes;

/* Connects, empties the tracks, and asks the editor for its own. False after rp_fail(). */
bool rocket_open(rocket *editor, rp_system *system, production *data, uint16_t port);
void rocket_close(rocket *editor);

/* Follows the messages that have arrived, without waiting, and changes the wishes that they are
 * about. A bad one fails the run. If the editor has gone, the show is no longer paused. */
void rocket_listen(rocket *editor, rocket_wishes *wishes);

/* Tells the editor which row is playing, if that is news. */
void rocket_report_row(rocket *editor, uint32_t row);

#endif
