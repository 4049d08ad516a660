/* The list in which an engine's keys are chosen. */
#ifndef GUI_DIALOG_KEY_BINDINGS_H
#define GUI_DIALOG_KEY_BINDINGS_H

#include "gui/dialog/model.h"

#define KEYS_LIST "keys" /* the name of its widget */

size_t engine_key_count(const rp_engine *engine);
float key_bindings_height(const rp_engine *engine);

/* Also puts a button at the left of `buttons`. */
void key_bindings_pass(dialog *self, ui *widgets, box body, box buttons);

#endif
