/* The pictures that are made here have 32 bits a pixel, and no padding. */
#include "gui/dialog/pictures.h"

#include "common/frame.h"
#include "runner/report/difference.h"

#include <png.h>

static uint32_t *make_picture(picture *made, int32_t width, int32_t height)
{
    void *pixels = buffer_extend(&made->memory, (size_t)width * (size_t)height * sizeof(uint32_t));
    made->frame = (rp_frame){pixels, width, height, .format = RP_PIXEL_XRGB8888};
    made->scale = 1;
    return pixels;
}

bool picture_read_png(picture *loaded, const char *path, rp_error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_file(&image, path) && image.width <= RP_MAX_FRAME_SIDE &&
        image.height <= RP_MAX_FRAME_SIDE) {
        image.format = BIG_ENDIAN_MACHINE ? PNG_FORMAT_ARGB : PNG_FORMAT_BGRA;
        uint32_t *pixels = make_picture(loaded, (int32_t)image.width, (int32_t)image.height);
        if (pixels && png_image_finish_read(&image, NULL, pixels, 0, NULL))
            return true;
    }
    error_set(error, RP_BAD_FILE, "%s: cannot read the picture: %s", path,
              *image.message ? image.message : "it is too large");
    png_image_free(&image);
    picture_clear(loaded);
    return false;
}

/* Of the pixels that stretching has made of one, the first. */
static int32_t stretched_place(int32_t place, int32_t length, int32_t stretched_length)
{
    return (place * stretched_length + length - 1) / length;
}

/* Stretching leaves one side as it is, and only repeats pixels along the other. */
static bool undo_stretching(picture *exported, const picture *recorded)
{
    const rp_frame *from = &exported->frame;
    const int32_t spare_width = from->width - recorded->frame.width * recorded->scale;
    const int32_t spare_height = from->height - recorded->frame.height * recorded->scale;
    const bool is_wider = spare_width >= recorded->scale;
    const bool is_higher = spare_height >= recorded->scale;
    if (is_wider == is_higher || (is_wider ? spare_height : spare_width) <= -recorded->scale)
        return true;

    picture made = {0};
    const int32_t width = from->width - (is_wider ? spare_width : 0);
    const int32_t height = from->height - (is_higher ? spare_height : 0);
    uint32_t *pixel = make_picture(&made, width, height);
    if (!pixel)
        return false;
    for (int32_t y = 0; y < height; y++) {
        const uint32_t *row =
            (const uint32_t *)from->pixels +
            (size_t)stretched_place(y, height, from->height) * (size_t)from->width;
        for (int32_t x = 0; x < width; x++)
            *pixel++ = row[stretched_place(x, width, from->width)];
    }
    picture_clear(exported);
    *exported = made;
    return true;
}

bool pictures_compare(const picture *recorded, picture *exported, picture *difference,
                      size_t *count)
{
    picture_difference found = {0};
    const bool is_done =
        undo_stretching(exported, recorded) && difference_make(&found, recorded, exported);
    *difference = found.marked;
    *count = found.count;
    return is_done;
}
