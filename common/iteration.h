/* The passing of virtual time, and of the iterations that it is divided into. */
#ifndef COMMON_ITERATION_H
#define COMMON_ITERATION_H

#include "common/screen.h"

/* The one place that begins an iteration, and the one that ends it and begins the next. */
void system_begin_iteration(rp_system *system);
void system_end_iteration(rp_system *system, const rp_frame *frame, bool presented);

/* Moves the clock, and ends each iteration whose time runs out. No other thread gets a turn. */
void system_pass_time(rp_system *system, uint64_t duration_us, bool is_delay);

/* Counts a clock read or an empty poll, and nudges the clock once there have been too many. */
void system_count_spin(rp_system *system);

/* As rp_present(). The tap gets the picture's view as its frame. Both frames must be valid. */
void system_present_picture(rp_system *system, const screen_picture *shown);

#endif
