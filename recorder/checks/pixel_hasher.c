/* Divides a picture into pieces for a hash stream. The stream reads a little past each piece, so
 * the first and last rows are copied, and all others are read where they are. */
#include "recorder/checks/pixel_hasher.h"

#include "common/hash.h"
#include "recorder/checks/exclusions.h"
#include "recorder/format/picture.h"

#include <stdlib.h>

enum {
    PADDED_ROW_SIZE = STRIPE_SIZE + RP_MAX_FRAME_SIDE * sizeof(uint32_t) + STRIPE_SIZE,
    LARGEST_COPIED_SIZE = RP_PALETTE_SIZE * sizeof(uint32_t), /* for which one call is quicker */
    MAX_PIECES = 2 * MAX_EXCLUSIONS + 1
};

_Static_assert((int)LARGEST_COPIED_SIZE >= HASH_STREAM_LEAST_SIZE, "the rest suits a stream");

struct pixel_hasher {
    hash_stream stream;
    uint8_t copied[PADDED_ROW_SIZE], zeros[PADDED_ROW_SIZE]; /* both start at STRIPE_SIZE */
};

/* Rows that the same rectangles cross. */
typedef struct band {
    int32_t top, bottom;
    exclusion_list crossing;
} band;

pixel_hasher *pixel_hasher_new(hash_vectors vectors)
{
    pixel_hasher *self = aligned_alloc(_Alignof(pixel_hasher), sizeof *self);
    if (!self)
        return NULL;
    memset(self, 0, sizeof *self);
    hash_stream_init(&self->stream, vectors);
    return self;
}

static hash_piece copy_rows(pixel_hasher *self, const rp_frame *frame,
                            const exclusion_list *excluded, int32_t top, int32_t bottom)
{
    const size_t row_size = frame_row_size(frame);
    hash_piece copy = {.bytes = self->copied + STRIPE_SIZE};
    for (int32_t y = top; y < bottom; y++, copy.size += row_size) {
        uint8_t *row = self->copied + STRIPE_SIZE + copy.size;
        frame_copy_row(frame, y, row);
        pixels_swap_order(row, row_size, frame->format);
        exclusions_blank_row(excluded, y, row, frame->width, frame_pixel_size(frame->format));
    }
    return copy;
}

static void add_piece(pixel_hasher *self, hash_piece piece)
{
    hash_stream_add(&self->stream, &(hash_rows){&piece, 1, 1});
}

/* Whether `place` lies in a span. Where that changes before `*end`, it moves `*end` there. */
static bool is_in_span(int32_t place, int64_t start, int64_t length, int32_t *end)
{
    if (length <= 0 || start + length <= place)
        return false;
    const int64_t change = start <= place ? start + length : start;
    if (change < *end)
        *end = (int32_t)change;
    return start <= place;
}

static void find_band(band *found, const exclusion_list *excluded, int32_t top, int32_t limit)
{
    found->top = top;
    found->bottom = limit;
    found->crossing.count = 0;
    for (const rectangle *area = excluded->areas; area < excluded->areas + excluded->count;
         area++) {
        if (is_in_span(top, area->y, area->height, &found->bottom))
            found->crossing.areas[found->crossing.count++] = *area;
    }
}

static void add_band(pixel_hasher *self, const rp_frame *frame, const band *added)
{
    const size_t pixel_size = frame_pixel_size(frame->format);
    hash_piece pieces[MAX_PIECES];
    hash_rows rows = {pieces, .row_count = (size_t)(added->bottom - added->top)};
    for (int32_t left = 0, right; left < frame->width; left = right) {
        bool is_excluded = false;
        right = frame->width;
        for (size_t i = 0; i < added->crossing.count; i++) {
            const rectangle *area = &added->crossing.areas[i];
            is_excluded |= is_in_span(left, area->x, area->width, &right);
        }
        const size_t size = (size_t)(right - left) * pixel_size;
        pieces[rows.piece_count++] =
            is_excluded ? (hash_piece){self->zeros + STRIPE_SIZE, .size = size}
                        : (hash_piece){frame_row(frame, added->top) + (size_t)left * pixel_size,
                                       size, frame_pitch(frame), frame_unused_bits(frame->format)};
    }
    if (rows.piece_count == 1 && pieces[0].size == pieces[0].pitch) { /* the rows adjoin */
        pieces[0].size *= rows.row_count;
        rows.row_count = 1;
    }
    hash_stream_add(&self->stream, &rows);
}

static uint64_t hash_in_pieces(pixel_hasher *self, const rp_frame *frame,
                               const exclusion_list *excluded)
{
    const size_t row_size = frame_row_size(frame);
    const int32_t edge_rows = (int32_t)((STRIPE_SIZE + row_size - 1) / row_size);
    const int32_t last_rows = frame->height - edge_rows;
    hash_stream_start(&self->stream);
    int32_t y = 0;
    for (; y < last_rows && (y < edge_rows || BIG_ENDIAN_MACHINE); y++)
        add_piece(self, copy_rows(self, frame, excluded, y, y + 1));
    for (band next; y < last_rows; y = next.bottom) {
        find_band(&next, excluded, y, last_rows);
        add_band(self, frame, &next);
    }
    const hash_piece last = copy_rows(self, frame, excluded, last_rows, frame->height);
    add_piece(self, last);
    return hash_stream_finish(&self->stream, last.bytes + last.size - STRIPE_SIZE);
}

uint64_t pixel_hash(pixel_hasher *self, const rp_frame *frame, const exclusion_list *excluded)
{
    const size_t row_size = frame_row_size(frame);
    const size_t size = row_size * (size_t)frame->height;
    /* With wide vectors, a stream is quicker even for plain bytes. */
    if (self->stream.vectors == VECTORS_COMMON && !BIG_ENDIAN_MACHINE &&
        frame_unused_bits(frame->format) == 0 && excluded->count == 0 &&
        frame_pitch(frame) == row_size)
        return XXH3_64bits(frame->pixels, size);
    if (size <= LARGEST_COPIED_SIZE)
        return XXH3_64bits(copy_rows(self, frame, excluded, 0, frame->height).bytes, size);
    return hash_in_pieces(self, frame, excluded);
}
