/* Runs the timers and makes the sound as they fall due. That happens inside the game's delays, or,
 * where the game's threads take turns, on a thread for each kind. */
#ifndef COMMON_CALLBACKS_H
#define COMMON_CALLBACKS_H

#include "common/system.h"

/* Moves the clock to the target, and makes the calls that fall due on the way. */
void callbacks_run_until(rp_system *system, uint64_t target_us);

/* Makes the calls that are due now, on whichever thread that is to happen. */
void callbacks_finish(rp_system *system);

/* When the next call of a kind is due, or NEVER. */
uint64_t callbacks_due_us(const rp_system *system, callback_kind kind);

/* Makes that call, which must be due. */
void callbacks_run_next(rp_system *system, callback_kind kind);

#endif
