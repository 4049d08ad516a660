/* What the command line needs of the graphical interface. */
#ifndef GUI_GUI_H
#define GUI_GUI_H

#include "recorder/checks/verdict.h"
#include "recorder/session/options.h"

/* Shows the dialog until the user closes it. False with an error where it cannot be shown. */
bool gui_run_dialog(rp_error *error);

/* vm_run(), with the transport bar where there is a window and a recording. */
void gui_run_game(const run_options *options, verdict *judged);

#endif
