/* Reads an exported picture, and compares it with a screenshot. */
#ifndef GUI_DIALOG_PICTURES_H
#define GUI_DIALOG_PICTURES_H

#include "common/error.h"
#include "recorder/format/picture.h"

/* Fills a zeroed picture. */
bool picture_read_png(picture *loaded, const char *path, rp_error *error);

/* Fills a zeroed `difference`, at the screenshot's scale, and counts the pixels that differ. An
 * export is stretched to the game's aspect ratio, which this undoes. False where memory ran out. */
bool pictures_compare(const picture *recorded, picture *exported, picture *difference,
                      size_t *count);

#endif
