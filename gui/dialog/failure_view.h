/* Shows a failure: the pictures, and the fields that differ. */
#ifndef GUI_DIALOG_FAILURE_VIEW_H
#define GUI_DIALOG_FAILURE_VIEW_H

#include "gui/dialog/failure_pictures.h"
#include "gui/ui/widgets.h"

#define FIELDS_LIST "fields" /* the name of its widget */

void failure_view(failure_pictures *shown, ui *widgets, box area, list_state *fields);

#endif
