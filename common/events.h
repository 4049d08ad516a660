/* All input reaches the game through one queue, whether it was sampled live
 * or scheduled by the tap. */
#ifndef COMMON_EVENTS_H
#define COMMON_EVENTS_H

#include "common/system.h"

/* Queues a normalized event for the first poll that comes `offset_us` or more into this iteration,
 * or else for the first poll after it. */
void events_schedule(rp_system *system, const rp_event *event, uint32_t offset_us);

/* Of the live input that waits to be sampled, drops what `keep` refuses, from the event with the
 * number `first` on. */
size_t events_arrived_count(const event_manager *events);
void events_filter_arrived(event_manager *events, size_t first,
                           bool (*keep)(void *user, const rp_event *event), void *user);

/* Turns from the tap's input to live input, with whatever is held released. */
void events_go_live(rp_system *system);

#endif
