/* The transport bar and the panels, which lie beside the picture of a player's game. */
#ifndef GUI_TRANSPORT_BAR_H
#define GUI_TRANSPORT_BAR_H

#include "gui/transport/bar_parts.h"

/* The bar must not move afterwards. */
void bar_init(transport_bar *self, player *steered);
void bar_clear(transport_bar *self);

void bar_pass(transport_bar *self, ui *widgets);

#endif
