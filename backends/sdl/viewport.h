/* Where a game's picture lies in a window, and which of its pixels the mouse is on. */
#ifndef BACKENDS_SDL_VIEWPORT_H
#define BACKENDS_SDL_VIEWPORT_H

#include <stdint.h>

typedef struct extent {
    int32_t width, height;
} extent;

/* One direction. The mouse moves in points; on a dense screen a point is more than one pixel. */
typedef struct viewport_axis {
    int32_t window_points;
    int32_t window_pixels;
    int32_t start_pixels, length_pixels; /* of the picture in the window */
    int32_t game_pixels;
} viewport_axis;

typedef struct viewport {
    viewport_axis x, y;
} viewport;

/* The picture as large as fits, in its own shape, and centred. */
viewport viewport_fit(extent game, extent window_points, extent window_pixels);

/* The size for a new window: the largest whole multiple of the picture that leaves some of the
 * desktop free, or less than the picture where that is larger than the desktop. */
extent viewport_first_size(extent game, extent desktop);

/* The game pixel under a point of the window; for a point beside the picture, the nearest one. */
int32_t viewport_position(const viewport_axis *axis, int32_t point);

/* A motion in whole game pixels. `remainder` starts at 0, and carries the fraction on. */
int32_t viewport_motion(const viewport_axis *axis, int32_t points, int64_t *remainder);

#endif
