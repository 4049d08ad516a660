/* The transport bar: what is drawn over a game, and which input is meant for it. */
#ifndef GUI_TRANSPORT_BAR_H
#define GUI_TRANSPORT_BAR_H

#include "gui/transport/bar_parts.h"

enum {
    BAR_IDLE_US = 2500000, /* without a move of the mouse, after which it hides */
    BAR_DWELL_US = 400000  /* that the mouse rests on it before it takes clicks */
};

/* True where an event is the bar's and not the game's. It may be called within a frame. Only such
 * events, and all moves and releases, are for a pass. */
bool bar_claims(transport_bar *self, const ui_event *event, uint64_t now_us);

/* Between navigation_follow() and the order that follows. */
void bar_pass(transport_bar *self, ui *widgets, uint64_t now_us);

#endif
