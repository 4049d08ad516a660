/* Pictures inside an HTML page. Each function makes a cell of an element of the class `pictures`.
 */
#ifndef RUNNER_REPORT_FIGURES_H
#define RUNNER_REPORT_FIGURES_H

#include "recorder/format/picture.h"

enum { CAPTION_SIZE = 160 };

/* The caption is markup. */
void put_figure(buffer *out, const rp_frame *frame, const char *caption);

/* A frame with a text, for a picture that is not there. Both are markup. */
void put_empty_figure(buffer *out, const char *text, const char *caption);

/* Marks the pixels that differ. Where one picture is reduced, the other is compared at its scale.
 */
void put_difference(buffer *out, const picture *before, const picture *now);

#endif
