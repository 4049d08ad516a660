/* Hashes pixels, and chooses the value that stands for a picture. */
#include "recorder/checks/screen_sampler.h"

#include "recorder/format/picture.h"

#include <stdlib.h>

enum { ROWS_SIZE = RP_MAX_FRAME_SIDE * sizeof(uint32_t), CACHE_LINE_SIZE = 64 };

bool screen_sampler_init(screen_sampler *self)
{
    self->hasher = XXH3_createState();
    self->rows = aligned_alloc(CACHE_LINE_SIZE, ROWS_SIZE);
    self->likeness = calloc(1, sizeof *self->likeness);
    return self->hasher && self->rows && self->likeness;
}

void screen_sampler_clear(screen_sampler *self)
{
    XXH3_freeState(self->hasher);
    free(self->rows);
    free(self->likeness);
}

static void clean_row(uint8_t *out, const rp_frame *frame, int32_t y,
                      const exclusion_list *excluded)
{
    frame_copy_row(frame, y, out);
    pixels_swap_order(out, frame_row_size(frame), frame->format);
    if (excluded->count > 0)
        exclusions_blank_row(excluded, y, out, frame->width, frame_pixel_size(frame->format));
}

/* The frame's own bytes where they will do; otherwise cleaned rows, as many at a time as fit. */
static uint64_t hash_pixels(screen_sampler *self, const rp_frame *frame,
                            const exclusion_list *excluded)
{
    const size_t row_size = frame_row_size(frame);
    if (!BIG_ENDIAN_MACHINE && frame->format != RP_PIXEL_XRGB8888 &&
        frame->format != RP_PIXEL_XRGB1555 && excluded->count == 0 &&
        (frame->pitch == 0 || (size_t)frame->pitch == row_size))
        return XXH3_64bits(frame->pixels, row_size * (size_t)frame->height);

    XXH3_64bits_reset(self->hasher);
    for (int32_t y = 0; y < frame->height;) {
        size_t size = 0;
        for (; y < frame->height && size + row_size <= ROWS_SIZE; y++, size += row_size)
            clean_row(self->rows + size, frame, y, excluded);
        if (size == row_size * (size_t)frame->height) /* one call is quicker, as for a palette */
            return XXH3_64bits(self->rows, size);
        XXH3_64bits_update(self->hasher, self->rows, size);
    }
    return XXH3_64bits_digest(self->hasher);
}

static uint64_t hash_frame(screen_sampler *self, const rp_frame *frame)
{
    static const exclusion_list nothing;
    uint64_t hash = hash_pixels(self, frame, &self->excluded);
    if (frame->format == RP_PIXEL_INDEXED8) {
        const rp_frame palette = frame_of_palette(frame);
        hash = hash_pair(hash, hash_pixels(self, &palette, &nothing));
    }
    /* With its X bits set, XRGB8888 is ARGB8888. */
    const uint64_t format = frame->format == RP_PIXEL_XRGB8888 ? RP_PIXEL_ARGB8888 : frame->format;
    return hash_pair(hash, format << 32 | (uint64_t)frame->width << 16 | (uint64_t)frame->height);
}

static uint64_t value_of(const screen_sampler *self, const screen_picture *shown, bool has_rules)
{
    if (self->origin == ORIGIN_CARD)
        return PICTURE_ON_CARD;
    const uint64_t value = shown && self->origin == ORIGIN_CALLS ? shown->calls : self->pixels_hash;
    const bool is_reserved =
        has_rules && check_fingerprint(CHANNEL_SCREEN, value) == PICTURE_ON_CARD;
    return is_reserved ? value - 1 : value;
}

void screen_sampler_take(screen_sampler *self, rp_system *system, const rp_frame *frame)
{
    const screen_picture *shown = system->presenting;
    self->unmeasured = shown ? shown->pixels : frame;
    if (!shown && !frame)
        return;
    self->origin = shown ? shown->origin : ORIGIN_PIXELS;
    self->game_width = shown ? shown->game_width : frame->width;
    self->game_height = shown ? shown->game_height : frame->height;
    self->has_pixels = shown && shown->pixels;
    self->libraries = shown ? shown->libraries : "";
    if (self->unmeasured) {
        exclusions_place(&self->excluded, system, shown);
        self->pixels_hash = hash_frame(self, self->unmeasured);
    }
    self->value = value_of(self, shown, system->conditions->rules != 0);
    system->picture_is_unreadable =
        exclusions_hide_picture(&system->excluded, self->game_width, self->game_height);
    self->has_had_visible_picture |= !system->picture_is_unreadable;
    if (self->game_width > self->widest)
        self->widest = self->game_width;
    if (self->game_height > self->tallest)
        self->tallest = self->game_height;
}

const likeness *screen_sampler_measure(screen_sampler *self)
{
    if (self->unmeasured)
        likeness_measure(self->likeness, self->unmeasured, &self->excluded);
    self->unmeasured = NULL;
    return self->likeness;
}
