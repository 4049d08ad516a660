/* A file browser: a field with a path, and the files of its folder that match the rest of it. */
#ifndef GUI_DIALOG_PICKER_H
#define GUI_DIALOG_PICKER_H

#include "common/os/path.h"
#include "gui/ui/text_field.h"
#include "gui/ui/widgets.h"

typedef enum picker_kind {
    PICK_NOTHING,
    PICK_CORE, /* which starts with the installed ones */
    PICK_GAME,
    PICK_PROGRAM,
    PICK_FOLDER,
    PICK_PROJECT
} picker_kind;

/* A zeroed one is closed. */
typedef struct picker {
    picker_kind kind;
    editor path;
    string_list names; /* that are listed; those of folders end in a slash */
    list_state rows;
    rp_error error;
} picker;

/* Starts in the folder of a path, or in the working folder where there is no such folder. */
void picker_open(picker *self, ui *widgets, picker_kind kind, const char *near);
void picker_close(picker *self);

const char *picker_title(const picker *self);

/* Draws the field and the list, and puts buttons at the left of `buttons`. True once the user has
 * chosen a file, whose path, or name as an installed core, is then in `chosen`. */
bool picker_pass(picker *self, ui *widgets, box body, box buttons, char chosen[PATH_SIZE]);

#endif
