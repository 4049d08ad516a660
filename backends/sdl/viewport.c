/* Scaling and letterboxing, in exact integer arithmetic. */
#include "backends/sdl/viewport.h"

enum { MAX_DESKTOP_PERCENT = 85 };

static int32_t at_least_one(int64_t value)
{
    return value < 1 ? 1 : (int32_t)value;
}

static extent not_empty(extent size)
{
    return (extent){at_least_one(size.width), at_least_one(size.height)};
}

static extent largest_within(extent shape, extent room)
{
    const int64_t width_at_full_height = (int64_t)room.height * shape.width / shape.height;
    if (width_at_full_height < room.width)
        return (extent){at_least_one(width_at_full_height), room.height};
    return (extent){room.width, at_least_one((int64_t)room.width * shape.height / shape.width)};
}

static viewport_axis centred(int32_t game, int32_t points, int32_t pixels, int32_t length)
{
    return (viewport_axis){.window_points = points,
                           .window_pixels = pixels,
                           .start_pixels = (pixels - length) / 2,
                           .length_pixels = length,
                           .game_pixels = game};
}

viewport viewport_fit(extent game, extent window_points, extent window_pixels)
{
    game = not_empty(game);
    const extent points = not_empty(window_points);
    const extent pixels = not_empty(window_pixels);
    const extent picture = largest_within(game, pixels);
    return (viewport){centred(game.width, points.width, pixels.width, picture.width),
                      centred(game.height, points.height, pixels.height, picture.height)};
}

extent viewport_first_size(extent game, extent desktop)
{
    const extent room = {desktop.width * MAX_DESKTOP_PERCENT / 100,
                         desktop.height * MAX_DESKTOP_PERCENT / 100};
    const extent largest = largest_within(game, not_empty(room));
    if (game.width > desktop.width || game.height > desktop.height)
        return largest;
    const int32_t scale = at_least_one(largest.width / game.width);
    return (extent){game.width * scale, game.height * scale};
}

int32_t viewport_position(const viewport_axis *axis, int32_t point)
{
    /* Counting in halves gives the middle of the point, where the screen samples the picture. */
    const int64_t halves = 2 * (int64_t)axis->window_points;
    const int64_t from_start =
        (2 * (int64_t)point + 1) * axis->window_pixels - halves * axis->start_pixels;
    const int64_t length = halves * axis->length_pixels;
    if (from_start < 0)
        return 0;
    if (from_start >= length)
        return axis->game_pixels - 1;
    return (int32_t)(from_start * axis->game_pixels / length);
}

int32_t viewport_motion(const viewport_axis *axis, int32_t points, int64_t *remainder)
{
    const int64_t one_pixel = (int64_t)axis->window_points * axis->length_pixels;
    const int64_t carried = *remainder % one_pixel; /* the window may have shrunk since */
    const int64_t total = carried + (int64_t)points * axis->window_pixels * axis->game_pixels;
    *remainder = total % one_pixel;
    return (int32_t)(total / one_pixel);
}
