/* The fields of the modals that ask for text, and the pickers that fill them. */
#ifndef GUI_DIALOG_FORM_H
#define GUI_DIALOG_FORM_H

#include "gui/dialog/modal_frame.h"

/* Fills the fields for the modal that has just been opened, and gives the first the focus. */
void form_open(dialog *self, ui *widgets);

bool form_has(const dialog *self, form_field which);
void form_focus(ui *widgets, form_field which);

/* Draws the frame and the fields. The body that is left has `more_height` for the caller. */
modal_parts form_pass(dialog *self, ui *widgets, const char *title, float more_height);

/* The picker, which takes the form's place while it is open. */
void form_picker_pass(dialog *self, ui *widgets);

/* Gives a file to the field that it is most likely meant for, if there is one. */
void form_take_drop(dialog *self, const char *path);

enum { FORM_CAPTION_WIDTH = 84 };

#endif
