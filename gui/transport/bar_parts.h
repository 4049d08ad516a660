/* The state of the transport bar and of the panels, and the parts that they are drawn from. */
#ifndef GUI_TRANSPORT_BAR_PARTS_H
#define GUI_TRANSPORT_BAR_PARTS_H

#include "common/input.h"
#include "gui/editor/input_editor.h"
#include "gui/transport/input_filter.h"
#include "gui/ui/widgets.h"
#include "gui/watch/watch.h"
#include "runner/player/player.h"

enum {
    TIMELINE_HEIGHT = 24,
    MESSAGE_HEIGHT = 36,
    BAR_HEIGHT = SPACE_XS + TIMELINE_HEIGHT + CONTROL_HEIGHT + MESSAGE_HEIGHT + SPACE_XS,
    NARROWEST_BAR = 480,
    NARROWEST_LABELLED_BAR = 640
};

/* Who gets the keys without Ctrl. The bar shares them with a game that is being recorded. */
typedef enum keyboard_owner { KEYS_TO_BAR, KEYS_TO_EDITOR, KEYS_TO_WATCH } keyboard_owner;

/* bar_init() sets it up. */
typedef struct transport_bar {
    player *player;
    box game_area; /* where the game's pixels are, for the owner to set */
    box picture_room, area;

    input_editor *editor; /* or NULL; it keeps its changes while it is hidden */
    uint64_t selected;    /* the position of its row */
    watch_panel watch;
    bool shows_editor, shows_watch;
    bool wants_editor; /* once the recording has ended */
    bool is_saving;
    bool has_warned; /* of changes that are not saved */
    keyboard_owner keyboard;

    input_filter filter;
    LIST(rp_event) early;   /* input that has come while a rewind or a take-over was under way */
    uint64_t live_run;      /* the number of the one that the filter knows */
    uint64_t hovered_at_us; /* since when the mouse has been on the bar, or 0 */
    bool is_mouse_beside;   /* the picture */
    bool is_space_tapped;   /* it went down in this pause, and the game has not got it */
    bool drops_text;        /* that the last key has typed */
} transport_bar;

/* Each takes its keys too. */
void playback_bar(transport_bar *self, ui *widgets, box timeline_row, box button_row);
void recording_bar(transport_bar *self, ui *widgets, box slot_row, box button_row);

void recorded_pointer(const transport_bar *self, ui *widgets);

/* Cuts what it needs from the right of the row. */
void held_keys(const transport_bar *self, ui *widgets, box *row);

/* ---- panels.c ---- */

float panels_width(const transport_bar *self);
void panels_pass(transport_bar *self, ui *widgets, box area);

/* Cuts them from the right of the row. */
void panel_buttons(transport_bar *self, ui *widgets, box *row);

void panels_show_editor(transport_bar *self, bool is_shown);
void panels_work(transport_bar *self);

/* Closes the editor. False the first time that this would lose changes, and the user is told so. */
bool panels_give_up_edits(transport_bar *self, const char *action);

/* Stops the player, if those can be given up. */
void panels_ask_to_close(transport_bar *self);

static inline button quiet_button(icon shown, const char *tip, int32_t shortcut, bool is_enabled)
{
    return (button){NULL, shown, LOOK_QUIET, tip, shortcut, .disabled = !is_enabled};
}

#endif
