/* Each hash is a sum with one term for each pixel, which depends on its place and its iteration. */
#include "observers/line_hashes.h"

static uint64_t *hash_of_line(line_hashes *self, uint64_t *lines, int32_t index, int32_t count)
{
    return index >= 0 && index < count && index < RP_MAX_FRAME_SIDE ? &lines[index] : &self->rest;
}

static void add_pixels(const observation *seen, const rp_frame *pixels)
{
    line_hashes *self = seen->state;
    const screen_sampler *screen = &seen->sampled->screen;
    const screen_picture *shown = seen->system->presenting;
    uint64_t columns[RP_MAX_FRAME_SIDE] = {0};
    uint32_t row[RP_MAX_FRAME_SIDE];
    for (int32_t y = 0; y < pixels->height; y++) {
        const uint64_t key = hash_pair(seen->system->iteration, (uint64_t)y);
        uint64_t sum = 0;
        frame_row_to_argb(pixels, y, row);
        exclusions_blank_row(&screen->excluded, y, row, pixels->width, sizeof *row);
        for (int32_t x = 0; x < pixels->width; x++) {
            const uint64_t term = hash_pair(key, (uint64_t)x << 32 | row[x]);
            columns[x] += term;
            sum += term;
        }
        const int32_t game_y = exclusions_in_game_pixels(shown, (rectangle){0, y, 1, 1}).y;
        *hash_of_line(self, self->rows, game_y, screen->game_height) += sum;
    }
    for (int32_t x = 0; x < pixels->width; x++) {
        const int32_t game_x = exclusions_in_game_pixels(shown, (rectangle){x, 0, 1, 1}).x;
        *hash_of_line(self, self->columns, game_x, screen->game_width) += columns[x];
    }
}

static void end_iteration(const observation *seen, const rp_frame *frame)
{
    line_hashes *self = seen->state;
    const screen_picture *shown = seen->system->presenting;
    const rp_frame *pixels = shown ? shown->pixels : frame;
    if (!pixels)
        return;
    add_pixels(seen, pixels);
    self->rest += hash_pair((uint64_t)pixels->width, (uint64_t)pixels->height);
    if (pixels->format == RP_PIXEL_INDEXED8) {
        const rp_frame palette = frame_of_palette(pixels);
        uint32_t colours[UINT8_MAX + 1];
        frame_row_to_argb(&palette, 0, colours);
        self->rest += XXH3_64bits(colours, sizeof colours);
    }
}

static void put_lines(buffer *out, const uint64_t *lines, int32_t count)
{
    count = count < RP_MAX_FRAME_SIDE ? count : RP_MAX_FRAME_SIDE;
    put_varint(out, (uint64_t)count);
    for (int32_t i = 0; i < count; i++)
        put_u64(out, lines[i]);
}

static void end(const observation *seen)
{
    const line_hashes *self = seen->state;
    buffer payload = {0};
    put_lines(&payload, self->columns, seen->sampled->screen.widest);
    put_lines(&payload, self->rows, seen->sampled->screen.tallest);
    put_u64(&payload, self->rest);
    link_send(seen->link, MESSAGE_LINE_HASHES, &payload);
    buffer_clear(&payload);
}

const observer line_hashes_observer = {"line-hashes", sizeof(line_hashes), .needs_frames = true,
                                       .end_iteration = end_iteration, .end = end};

static int32_t take_lines(cursor *in, uint64_t *lines)
{
    const int32_t count = (int32_t)take_varint(in, RP_MAX_FRAME_SIDE);
    for (int32_t i = 0; i < count; i++)
        lines[i] = take_u64(in);
    return count;
}

void line_hashes_decode(line_hashes *self, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    self->width = take_lines(&in, self->columns);
    self->height = take_lines(&in, self->rows);
    self->rest = take_u64(&in);
    if (in.failed)
        self->width = 0;
}

/* Returns the length of the span from the first line that differs to the last. */
static int32_t differing_span(const uint64_t *first, const uint64_t *second, int32_t count,
                              int32_t *start)
{
    *start = 0;
    while (*start < count && first[*start] == second[*start])
        ++*start;
    while (count > *start && first[count - 1] == second[count - 1])
        count--;
    return count - *start;
}

rectangle line_hashes_compare(const line_hashes *first, const line_hashes *second)
{
    rectangle area = {0};
    if (first->width != second->width || first->height != second->height ||
        first->rest != second->rest)
        return area;
    area.width = differing_span(first->columns, second->columns, first->width, &area.x);
    area.height = differing_span(first->rows, second->rows, first->height, &area.y);
    return area;
}
