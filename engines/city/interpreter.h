/* Runs a mission: one script, which waits until its time is up or a trigger sends it elsewhere. */
#ifndef ENGINES_CITY_INTERPRETER_H
#define ENGINES_CITY_INTERPRETER_H

#include "engines/city/mission.h"

/* Loads the first mission. False after rp_fail(). */
bool mission_open(mission *self, rp_system *system, world *city);

/* Starts the mission in a file from its top, with its variables cleared. */
void mission_start(mission *self, const char *file);

/* Runs the script for one frame. */
void mission_update(mission *self);

/* Compiles a file in place of the present one. False after rp_fail(). */
bool mission_load(mission *self, const char *file);

void mission_visit(mission *self, rp_state *state);

#endif
