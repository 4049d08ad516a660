/* The modal that shows the command line of each action, to copy. */
#ifndef GUI_DIALOG_COMMAND_LIST_H
#define GUI_DIALOG_COMMAND_LIST_H

#include "gui/dialog/model.h"

#define COMMAND_LIST "commands" /* the name of its widget */

void command_list_pass(dialog *self, ui *widgets);

#endif
