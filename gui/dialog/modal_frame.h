/* What all modals share: the frame, the buttons that answer, and a command line to copy. */
#ifndef GUI_DIALOG_MODAL_FRAME_H
#define GUI_DIALOG_MODAL_FRAME_H

#include "gui/dialog/model.h"

enum { MODAL_WIDTH = 460, WIDE_MODAL_WIDTH = 620, COMMAND_HEIGHT = 3 * LINE_HEIGHT + SPACE_S };

/* The parts of a modal that are left to fill. */
typedef struct modal_parts {
    box body, buttons;
} modal_parts;

/* Draws a modal with its title and an error, which may be "". A small window gives it less room. */
modal_parts modal_frame(ui *widgets, const char *title, const char *error, float width,
                        float body_height);

/* Puts Cancel and that button at the right of the row. True where the modal has been confirmed. */
bool modal_answer(dialog *self, ui *widgets, box *row, button confirm);

/* Shows a command line in an area, with a button that copies all of it. */
void modal_command(dialog *self, ui *widgets, box area, const char *text);
void modal_command_line(dialog *self, ui *widgets, box area, command_line line); /* clears it */

/* Stops what the modal has started, and frees what it holds. */
void modal_clear(modal *self);
void modal_close(dialog *self, ui *widgets);

#endif
