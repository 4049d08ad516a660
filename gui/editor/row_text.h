/* What a row holds besides keys, buttons and the pointer, in the words of a script. */
#ifndef GUI_EDITOR_ROW_TEXT_H
#define GUI_EDITOR_ROW_TEXT_H

#include "runner/draft/rows.h"

/* The first sign that a row has, in this order. */
typedef enum row_sign { SIGN_MARK, SIGN_EXPECTATION, SIGN_EVENT, SIGN_NONE } row_sign;

/* Replaces the buffer's text with the row's marks, expectations and other events, or with as many
 * of them as make more than a line. */
row_sign row_describe(const draft *input, const input_row *row, buffer *out);

#endif
