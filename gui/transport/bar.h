/* The transport bar: what is drawn over a game, and which input is meant for it. */
#ifndef GUI_TRANSPORT_BAR_H
#define GUI_TRANSPORT_BAR_H

#include "gui/transport/navigation.h"
#include "gui/ui/widgets.h"

enum {
    BAR_IDLE_US = 2500000, /* without a move of the mouse, after which it hides */
    BAR_DWELL_US = 400000  /* that the mouse rests on it before it takes clicks */
};

/* Set `deck`, and leave the rest zero. */
typedef struct transport_bar {
    deck *deck;
    box picture;           /* where the game is, */
    float game_pixel_size; /* and how large, for the owner to set */

    uint64_t active_at_us;
    uint64_t hovered_at_us; /* since when the mouse has been in `reach`, or 0 */
    box reach;              /* resting here wakes the buttons */
    box buttons;            /* clicks here are the bar's, once it is awake */
    bool called;            /* by Ctrl+P, whose pass may be yet to come */
    bool shows_fields;
    float fields_offset;
} transport_bar;

/* True where an event is the bar's and not the game's. It may be called within a frame. Only such
 * events, and all moves and releases, are for a pass. */
bool bar_claims(transport_bar *self, const ui_event *event, uint64_t now_us);

/* Between deck_observe() and the order that follows. */
void bar_pass(transport_bar *self, ui *widgets, uint64_t now_us);

/* For the bar's own files. Each cuts what it needs from `room`. */
void playback_bar(transport_bar *self, ui *widgets, box *room);
void recording_bar(transport_bar *self, ui *widgets, box *room, bool visible, bool awake);
void fields_panel(transport_bar *self, ui *widgets, box *room);
void recorded_pointer(const transport_bar *self, ui *widgets);
void recorded_keys(const transport_bar *self, ui *widgets, box room);
void floating_panel(ui *widgets, box area);

#endif
