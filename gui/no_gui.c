/* Takes the place of the graphical interface in a build without SDL. */
#include "gui/gui.h"

#include "vm/vm.h"

bool gui_run_dialog(rp_error *error)
{
    return error_set(error, RP_BAD_USAGE, "this program was built without SDL");
}

void gui_run_game(const run_options *options, verdict *judged)
{
    vm_run(options, judged);
}
