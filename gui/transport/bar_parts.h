/* The state of the transport bar, and the parts that it is drawn from. */
#ifndef GUI_TRANSPORT_BAR_PARTS_H
#define GUI_TRANSPORT_BAR_PARTS_H

#include "gui/transport/navigation.h"
#include "gui/ui/widgets.h"

/* Set `navigation`, and leave the rest zero. */
typedef struct transport_bar {
    navigation *navigation;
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

/* Each cuts what it needs from `room`. */
void playback_bar(transport_bar *self, ui *widgets, box *room);
void recording_bar(transport_bar *self, ui *widgets, box *room, bool visible, bool awake);
void fields_panel(transport_bar *self, ui *widgets, box *room);
void recorded_pointer(const transport_bar *self, ui *widgets);
void recorded_keys(const transport_bar *self, ui *widgets, box room);

static inline void floating_panel(ui *widgets, box area)
{
    ui_fill(widgets, area, PANEL_RADIUS, COLOUR_OVER_GAME);
    ui_outline(widgets, area, PANEL_RADIUS, 1, COLOUR_HOVER);
}

#endif
