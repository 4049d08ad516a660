/* The rectangles that the screen's check leaves out, in the pixels of one picture. */
#ifndef RECORDER_CHECKS_EXCLUSIONS_H
#define RECORDER_CHECKS_EXCLUSIONS_H

#include "common/system.h"

/* The game's own are in game pixels, which a picture that is not NULL may have scaled. */
void exclusions_place(exclusion_list *self, const rp_system *system, const screen_picture *shown);

/* The other way: the game pixels to exclude so that an area of the picture's own is left out. It
 * reaches past the game's picture where the area does. */
rectangle exclusions_in_game_pixels(const screen_picture *shown, rectangle area);

/* Sets the excluded pixels of row `y` to 0. */
void exclusions_blank_row(const exclusion_list *self, int32_t y, void *row, int32_t width,
                          size_t pixel_size);

/* Whether one of the game's own holds all of the area, which is in game pixels. */
bool exclusions_cover(const rp_system *system, rectangle area);

/* Whether all of them together leave nothing of a picture of that size in game pixels. */
bool exclusions_hide_picture(const exclusion_list *self, int32_t width, int32_t height);

#endif
