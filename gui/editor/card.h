/* The card on which a prompt stands, over the editor's panel. */
#ifndef GUI_EDITOR_CARD_H
#define GUI_EDITOR_CARD_H

#include "gui/editor/model.h"
#include "gui/ui/widgets.h"

typedef struct card {
    const char *title, *text;
    const char *field; /* the placeholder of the prompt's field, or NULL for none */
    bool has_progress;
    float progress;
    button confirm;     /* none without a label */
    const char *cancel; /* its label, where that is not "Cancel" */
    bool has_no_focus;  /* at first; or else the field has it, or else the last button */
} card;

typedef enum card_answer { CARD_OPEN, CARD_CONFIRMED, CARD_CANCELLED } card_answer;

/* Shows the prompt's error too. Return confirms, and Escape cancels. */
card_answer card_pass(editor_prompt *prompt, ui *widgets, box panel, card shown);

#endif
