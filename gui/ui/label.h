/* Text that is only read: single lines, and wrapped paragraphs. */
#ifndef GUI_UI_LABEL_H
#define GUI_UI_LABEL_H

#include "gui/ui/ui.h"

/* The offset of the character after, or before, the one at an offset. Both stop at the ends. */
size_t character_after(const char *text, size_t offset);
size_t character_before(const char *text, size_t offset);

float ui_width(const ui *self, text_style style, const char *text);

/* How many bytes of the text's first line fit a width, in whole characters. */
size_t ui_fitting(const ui *self, text_style style, const char *text, float width);

/* How many bytes make the first line once it is wrapped, with the space or newline that ends it. */
size_t ui_wrapped_line(const ui *self, text_style style, const char *text, float width);

/* One line, with an ellipsis where it does not fit. */
void ui_label(ui *self, box area, ink pen, const char *text);
void ui_label_centred(ui *self, box area, ink pen, const char *text);

/* The same at one end of `rest`, from which they cut what they need. */
void ui_label_left(ui *self, box *rest, ink pen, const char *text);
void ui_label_right(ui *self, box *rest, ink pen, const char *text);

/* Wrapped lines, cut from the top of `rest` for as long as there is room. */
void ui_paragraph(ui *self, box *rest, ink pen, const char *text);
float ui_paragraph_height(const ui *self, text_style style, const char *text, float width,
                          size_t most_lines);

#endif
