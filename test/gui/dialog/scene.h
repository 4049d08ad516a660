/* The dialog on a stage, in a new home folder that is also the working one. */
#ifndef TEST_GUI_DIALOG_SCENE_H
#define TEST_GUI_DIALOG_SCENE_H

#include "gui/dialog/dialog.h"
#include "test/gui/stage.h"

#include <greatest.h>

#define CTRL_LETTER(letter) (CTRL + RP_KEY_LETTER(letter))

extern stage scene;
extern dialog *shown;

/* The home has `counter`, which is test/cli/counter, and `launch`, a script that starts it with
 * the BUG that the file `bug` names. */
bool scene_begin(void);
void scene_reopen(void);
void scene_end(void);

/* Runs a shell's command, in which $REPRISE is set. True where it exits with 0. */
bool scene_run(const char *format, ...) RP_PRINTF(1);

/* Lets all that the dialog has started come to its end. */
void scene_finish_work(void);

/* Whether that is a part of any text that is drawn. */
bool scene_shows(const char *part);

void scene_add_program(const char *command, const char *name);

#endif
