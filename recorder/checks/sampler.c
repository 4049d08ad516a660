/* Hashes the picture, the sound and the state. */
#include "recorder/checks/sampler.h"

#include "recorder/format/picture.h"

#include <stdlib.h>

enum {
    BIG_ENDIAN_MACHINE = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__,
    ROWS_SIZE = RP_MAX_FRAME_SIDE * sizeof(uint32_t),
    CACHE_LINE_SIZE = 64
};

bool sampler_init(sampler *self)
{
    self->screen = XXH3_createState();
    self->audio = XXH3_createState();
    self->rows = aligned_alloc(CACHE_LINE_SIZE, ROWS_SIZE);
    return self->screen && self->audio && self->rows;
}

void sampler_clear(sampler *self)
{
    XXH3_freeState(self->screen);
    XXH3_freeState(self->audio);
    free(self->rows);
    state_clear(&self->state);
    free(self->field_hashes.items);
}

void sampler_hear(sampler *self, const int16_t *sound, size_t sample_count)
{
    if (!self->heard)
        XXH3_64bits_reset(self->audio);
    self->heard = true;
    if (!BIG_ENDIAN_MACHINE) {
        XXH3_64bits_update(self->audio, sound, sample_count * sizeof *sound);
        return;
    }
    for (size_t i = 0; i < sample_count; i++) {
        const uint16_t swapped = __builtin_bswap16((uint16_t)sound[i]);
        XXH3_64bits_update(self->audio, &swapped, sizeof swapped);
    }
}

static bool crosses_row(const rectangle *area, int32_t y)
{
    return y >= area->y && y < (int64_t)area->y + area->height;
}

static void blank(uint8_t *row, const rp_frame *frame, const rectangle *area)
{
    const int64_t left = area->x > 0 ? area->x : 0;
    const int64_t end = (int64_t)area->x + area->width;
    const int64_t right = end < frame->width ? end : frame->width;
    const size_t pixel_size = frame_pixel_size(frame->format);
    if (left < right)
        memset(row + (size_t)left * pixel_size, 0, (size_t)(right - left) * pixel_size);
}

static void clean_row(uint8_t *out, const rp_frame *frame, int32_t y, const rectangle *exclusions,
                      size_t exclusion_count)
{
    frame_copy_row(frame, y, out);
    pixels_swap_order(out, frame_row_size(frame), frame->format);
    for (size_t i = 0; i < exclusion_count; i++) {
        if (crosses_row(&exclusions[i], y))
            blank(out, frame, &exclusions[i]);
    }
}

/* The frame's own bytes where they will do; otherwise cleaned rows, as many at a time as fit. */
static uint64_t hash_pixels(sampler *self, const rp_frame *frame, const rectangle *exclusions,
                            size_t exclusion_count)
{
    const size_t row_size = frame_row_size(frame);
    if (!BIG_ENDIAN_MACHINE && frame->format != RP_PIXEL_XRGB8888 &&
        frame->format != RP_PIXEL_XRGB1555 && exclusion_count == 0 &&
        (frame->pitch == 0 || (size_t)frame->pitch == row_size))
        return XXH3_64bits(frame->pixels, row_size * (size_t)frame->height);

    XXH3_64bits_reset(self->screen);
    for (int32_t y = 0; y < frame->height;) {
        size_t size = 0;
        for (; y < frame->height && size + row_size <= ROWS_SIZE; y++, size += row_size)
            clean_row(self->rows + size, frame, y, exclusions, exclusion_count);
        if (size == row_size * (size_t)frame->height) /* one call is quicker, as for a palette */
            return XXH3_64bits(self->rows, size);
        XXH3_64bits_update(self->screen, self->rows, size);
    }
    return XXH3_64bits_digest(self->screen);
}

static uint64_t hash_screen(sampler *self, const rp_system *system, const rp_frame *frame)
{
    uint64_t hash = hash_pixels(self, frame, system->exclusions, system->exclusion_count);
    if (frame->format == RP_PIXEL_INDEXED8) {
        const rp_frame palette = frame_of_palette(frame);
        hash = hash_pair(hash, hash_pixels(self, &palette, NULL, 0));
    }
    /* With its X bits set, XRGB8888 is ARGB8888. */
    const uint64_t format = frame->format == RP_PIXEL_XRGB8888 ? RP_PIXEL_ARGB8888 : frame->format;
    return hash_pair(hash, format << 32 | (uint64_t)frame->width << 16 | (uint64_t)frame->height);
}

static uint64_t hash_state(sampler *self, rp_system *system)
{
    const field_table *table = &self->state.table;
    if (system->describe &&
        !state_visit(&self->state, STATE_CHECKED, system->describe, system->describe_user))
        system_fail(system, &self->state.error);
    if (!LIST_RESERVE(&self->field_hashes, table->count)) {
        rp_fail(system, RP_BAD_FILE, "out of memory");
        return 0;
    }

    uint64_t sum = 0;
    self->field_hashes.count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const field *column = &table->items[i];
        self->field_hashes.items[i] =
            column->data.size == 0
                ? 0
                : hash_pair(XXH3_64bits(column->data.data, column->data.size), column->name_hash);
        sum += self->field_hashes.items[i];
    }
    return sum;
}

static bool is_wholly_excluded(const rp_system *system, const rp_frame *frame)
{
    for (size_t i = 0; i < system->exclusion_count; i++) {
        const rectangle *area = &system->exclusions[i];
        if (area->x <= 0 && (int64_t)area->x + area->width >= frame->width &&
            crosses_row(area, 0) && crosses_row(area, frame->height - 1))
            return true;
    }
    return false;
}

samples sampler_take(sampler *self, rp_system *system, const rp_frame *frame)
{
    if (frame) {
        self->screen_hash = hash_screen(self, system, frame);
        system->picture_is_unreadable = is_wholly_excluded(system, frame);
    }
    const samples taken = {{
        [CHANNEL_STATE] = hash_state(self, system),
        [CHANNEL_SCREEN] = self->screen_hash,
        [CHANNEL_AUDIO] = self->heard ? XXH3_64bits_digest(self->audio) : 0,
        [CHANNEL_RANDOM] = system->random.draws_hash,
        [CHANNEL_DELAY] = system->clock.delay_us,
    }};
    self->heard = false;
    return taken;
}
