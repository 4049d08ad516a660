/* The screenshots of one recording. */
#ifndef GUI_DIALOG_SCREENSHOTS_H
#define GUI_DIALOG_SCREENSHOTS_H

#include "common/list.h"
#include "recorder/format/picture.h"

/* A zeroed one is empty. */
typedef struct screenshot_list {
    LIST(uint64_t) iterations;
    size_t shown;
} screenshot_list;

/* Lists the screenshots, and shows the one that the thumbnail is of. */
void screenshots_list(screenshot_list *self, const char *path, uint64_t length);
void screenshots_clear(screenshot_list *self);

/* Loads the last screenshot at or before an iteration. NULL where there is none. */
const rp_frame *screenshot_load(picture *loaded, const char *path, uint64_t iteration,
                                uint64_t *taken_at);

/* The same for a screenshot that is typical of a recording of that length. */
const rp_frame *thumbnail_load(picture *loaded, const char *path, uint64_t length);

#endif
