/* Lets a parent show a headless run in a window of its own. The run sends its pictures, its sound
 * and a view of each iteration that is to be seen. It follows the orders in the link's shared
 * memory, where it also finds its live input. The argument is the position up to which it runs
 * unseen, until there are orders. */
#ifndef OBSERVERS_REMOTE_H
#define OBSERVERS_REMOTE_H

#include "observers/observers.h"
#include "observers/remote_messages.h"

/* For the run's own code, where it shows something other than the game. */
void remote_send_picture(const rp_system *system, const rp_frame *frame, double aspect_ratio);
void remote_take_input(rp_system *system);

#endif
