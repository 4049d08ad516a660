/* Decides whether input is meant for the bar or for the game, and gives the game its share. */
#ifndef GUI_TRANSPORT_ROUTING_H
#define GUI_TRANSPORT_ROUTING_H

#include "gui/transport/bar_parts.h"

/* Where nobody is known to watch a playback, the mouse rests this long before it can click. */
enum { BAR_DWELL_US = 400000 };

/* True where an event is the bar's and not the game's. Only such events, and all moves and
 * releases, are for a pass. */
bool routing_claims(transport_bar *self, const ui_event *event, uint64_t now_us);

/* Takes the game's form of the same event. */
void routing_offer(transport_bar *self, const rp_event *event, bool is_claimed, uint64_t now_us);

/* To be called before each step of the player. */
void routing_settle(transport_bar *self, uint64_t now_us);

/* Goes one iteration on, with the keys that are held. */
void routing_advance(transport_bar *self);

#endif
