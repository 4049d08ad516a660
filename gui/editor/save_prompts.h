/* The steps of a save: the name, the question before a file is replaced, and the replay. */
#ifndef GUI_EDITOR_SAVE_PROMPTS_H
#define GUI_EDITOR_SAVE_PROMPTS_H

#include "gui/editor/model.h"

/* Does nothing while a save is under way. */
void editor_ask_for_name(input_editor *self);

static inline bool editor_is_saving(const input_editor *self)
{
    return self->prompt.kind >= PROMPT_NAME;
}

/* While it is saving. */
void editor_save_pass(input_editor *self, ui *widgets, box panel);

/* True while the replay runs. */
bool editor_step_save(input_editor *self);

#endif
