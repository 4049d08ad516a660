/* What the command line needs of the graphical interface. */
#ifndef GUI_GUI_H
#define GUI_GUI_H

#include "runner/process/job.h"

/* Shows the dialog until the user closes it. False with an error where it cannot be shown. */
bool gui_run_dialog(rp_error *error);

typedef struct player_wishes {
    bool opens_editor;
    uint64_t checkpoint_budget; /* in bytes */

    /* Where the display fails, the process exits. This gets the verdict, and chooses the status. */
    rp_status (*conclude_at_exit)(void *user, verdict *judged);
    void *user;
} player_wishes;

/* Plays a job back, or records it, in the player's window: see runner/player/player.h. False with
 * an error, and with no verdict, where the game cannot be shown there. */
bool gui_run_player(const job *work, player_wishes wishes, verdict *judged, rp_error *error);

#endif
