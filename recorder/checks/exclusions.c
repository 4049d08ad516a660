/* Scales rectangles, and blanks them. A game may give any numbers, so sums take 64 bits. */
#include "recorder/checks/exclusions.h"

static int32_t clamp(int64_t value, int32_t highest)
{
    return value < 0 ? 0 : value > highest ? highest : (int32_t)value;
}

/* Rounds outwards, so as to hold every pixel that the excluded ones have a part in. */
static void scale_span(int32_t *start, int32_t *length, int32_t game_length, int32_t offset,
                       int32_t full_length)
{
    const int64_t first = (int64_t)clamp(*start, game_length) * full_length / game_length;
    const int64_t end = (int64_t)clamp((int64_t)*start + *length, game_length) * full_length;
    *length = *length > 0 ? (int32_t)((end + game_length - 1) / game_length - first) : 0;
    *start = offset + (int32_t)first;
}

void exclusions_place(exclusion_list *self, const rp_system *system, const screen_picture *shown)
{
    self->count = system->excluded.count;
    memcpy(self->areas, system->excluded.areas, self->count * sizeof *self->areas);
    for (size_t i = 0; shown && i < self->count; i++) {
        rectangle *area = &self->areas[i];
        scale_span(&area->x, &area->width, shown->game_width, shown->game_area.x,
                   shown->game_area.width);
        scale_span(&area->y, &area->height, shown->game_height, shown->game_area.y,
                   shown->game_area.height);
    }
}

static int32_t to_game_pixel(int32_t place, int32_t game_length, int32_t offset,
                             int32_t full_length)
{
    if (place < offset || full_length <= 0)
        return -1;
    const int64_t scaled = (int64_t)(place - offset) * game_length / full_length;
    return clamp(scaled, game_length);
}

rectangle exclusions_in_game_pixels(const screen_picture *shown, rectangle area)
{
    if (!shown)
        return area;
    const rectangle full = shown->game_area;
    const int32_t left = to_game_pixel(area.x, shown->game_width, full.x, full.width);
    const int32_t top = to_game_pixel(area.y, shown->game_height, full.y, full.height);
    const int32_t right =
        to_game_pixel(area.x + area.width - 1, shown->game_width, full.x, full.width);
    const int32_t bottom =
        to_game_pixel(area.y + area.height - 1, shown->game_height, full.y, full.height);
    return (rectangle){left, top, right - left + 1, bottom - top + 1};
}

void exclusions_blank_row(const exclusion_list *self, int32_t y, void *row, int32_t width,
                          size_t pixel_size)
{
    for (size_t i = 0; i < self->count; i++) {
        const rectangle *area = &self->areas[i];
        const int32_t left = clamp(area->x, width);
        const int32_t right = clamp((int64_t)area->x + area->width, width);
        if (y >= area->y && y < (int64_t)area->y + area->height && left < right)
            memset((uint8_t *)row + (size_t)left * pixel_size, 0,
                   (size_t)(right - left) * pixel_size);
    }
}

static bool one_holds(const exclusion_list *self, rectangle area)
{
    for (size_t i = 0; i < self->count; i++) {
        const rectangle *excluded = &self->areas[i];
        if (excluded->x <= area.x && excluded->y <= area.y &&
            (int64_t)excluded->x + excluded->width >= (int64_t)area.x + area.width &&
            (int64_t)excluded->y + excluded->height >= (int64_t)area.y + area.height)
            return true;
    }
    return false;
}

bool exclusions_cover(const rp_system *system, rectangle area)
{
    return one_holds(&system->excluded, area);
}

/* If any pixel is left, then so is one that has an edge of the picture or of a rectangle both to
 * its left and above it. Index `count` stands for the picture's edge. */
bool exclusions_hide_picture(const exclusion_list *self, int32_t width, int32_t height)
{
    const rectangle *areas = self->areas;
    for (size_t i = 0; i <= self->count; i++) {
        const int32_t x = i < self->count ? clamp((int64_t)areas[i].x + areas[i].width, width) : 0;
        for (size_t j = 0; x < width && j <= self->count; j++) {
            const int32_t y =
                j < self->count ? clamp((int64_t)areas[j].y + areas[j].height, height) : 0;
            if (y < height && !one_holds(self, (rectangle){x, y, 1, 1}))
                return false;
        }
    }
    return self->count > 0;
}
