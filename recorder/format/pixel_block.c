/* Encodes each grid as its difference from the last one of its kind, which is mostly zeros. */
#include "recorder/format/pixel_block.h"

#include "common/text.h"

enum { IS_FINE = 1, HAS_LIBRARIES = 2, HAS_SHAPE = 4, ALL_FLAGS = 7 };

void pixel_history_start(pixel_history *history, uint64_t first)
{
    history->next_iteration = first;
    history->libraries[0] = '\0';
    history->grids[0].columns = history->grids[1].columns = 0;
}

static void put_shape(const colour_grid *grid, colour_grid *last, buffer *out)
{
    put_varint(out, (uint64_t)(last->width = grid->width));
    put_varint(out, (uint64_t)(last->height = grid->height));
    put_varint(out, (uint64_t)(last->columns = grid->columns));
    put_varint(out, (uint64_t)(last->rows = grid->rows));
    memset(last->means, 0, grid_size(last));
}

void pixel_check_encode(pixel_history *history, const pixel_check *check, buffer *out)
{
    colour_grid *last = &history->grids[check->is_fine];
    const bool has_libraries = strcmp(history->libraries, check->libraries) != 0;
    const bool has_shape = !grids_have_one_shape(last, check->grid);
    put_varint(out, check->iteration - history->next_iteration);
    history->next_iteration = check->iteration + 1;
    put_u8(out, (uint8_t)((check->is_fine ? IS_FINE : 0) | (has_libraries ? HAS_LIBRARIES : 0) |
                          (has_shape ? HAS_SHAPE : 0)));
    put_u64(out, check->hash);
    if (has_libraries) {
        text_copy(history->libraries, sizeof history->libraries, check->libraries);
        put_text(out, history->libraries);
    }
    if (has_shape)
        put_shape(check->grid, last, out);

    const size_t size = grid_size(last);
    uint8_t *steps = buffer_extend(out, size);
    for (size_t i = 0; steps && i < size; i++)
        steps[i] = (uint8_t)(check->grid->means[i] - last->means[i]);
    memcpy(last->means, check->grid->means, size);
}

static void take_shape(cursor *in, colour_grid *last)
{
    last->width = (int32_t)take_varint(in, RP_MAX_FRAME_SIDE);
    last->height = (int32_t)take_varint(in, RP_MAX_FRAME_SIDE);
    last->columns = (int32_t)take_varint(in, MAX_GRID_SIDE);
    last->rows = (int32_t)take_varint(in, MAX_GRID_SIDE);
    memset(last->means, 0, grid_size(last));
}

bool pixel_check_decode(pixel_history *history, cursor *in, pixel_check *check)
{
    if (in->left == 0)
        return false;
    check->iteration = history->next_iteration + take_varint(in, MAX_CHECKED_ITERATIONS);
    history->next_iteration = check->iteration + 1;
    const uint64_t flags = take_varint(in, ALL_FLAGS);
    check->hash = take_u64(in);
    check->is_fine = flags & IS_FINE;
    colour_grid *last = &history->grids[check->is_fine];
    if (flags & HAS_LIBRARIES)
        text_copy(history->libraries, sizeof history->libraries,
                  take_text(in, sizeof history->libraries));
    if (flags & HAS_SHAPE)
        take_shape(in, last);

    const rp_bytes steps = take_bytes(in, last->columns ? grid_size(last) : 0);
    in->failed |= steps.size == 0;
    for (size_t i = 0; i < steps.size; i++)
        last->means[i] = (uint8_t)(last->means[i] + steps.data[i]);
    check->libraries = history->libraries;
    check->grid = last;
    return !in->failed;
}

uint32_t pixel_block_count(rp_bytes payload, uint64_t first, uint64_t position)
{
    pixel_history history;
    pixel_check check;
    cursor in = cursor_over(payload);
    uint32_t count = 0;
    pixel_history_start(&history, first);
    if (position - first > MAX_CHECKED_ITERATIONS)
        return 0;
    while (history.next_iteration < position && pixel_check_decode(&history, &in, &check))
        count++;
    return in.failed || in.left > 0 || history.next_iteration > position ? 0 : count;
}
