/* Takes the place of the graphical interface in a build without SDL. */
#include "gui/gui.h"

bool gui_run_dialog(rp_error *error)
{
    return error_set(error, RP_BAD_USAGE, "this program was built without SDL");
}

bool gui_run_player(const job *work, player_wishes wishes, verdict *judged, rp_error *error)
{
    (void)work, (void)wishes, (void)judged;
    return gui_run_dialog(error);
}
