/* Shows what a comparison has found: the pictures, and the fields that differ. */
#ifndef GUI_DIALOG_FAILURE_VIEW_H
#define GUI_DIALOG_FAILURE_VIEW_H

#include "gui/dialog/comparison.h"
#include "gui/ui/widgets.h"

#define FIELDS_LIST "fields" /* the name of its widget */

void failure_view(comparison *shown, ui *widgets, box area, list_state *fields);

#endif
