/* Reads the file's screenshots and pixel checks in step with the run. */
#include "observers/differing_area.h"

#include "recorder/format/reduce.h"

#include <stdlib.h>

/* What differs in the few stored pictures may reach a little further in those between them. */
enum { MARGINS_IN_A_SIDE = 64 };

typedef struct comparer {
    reader *screenshots, *pixel_checks;
    record screenshot; /* the next one, once its type says so */
    cursor checks;     /* what is left of the current block's */
    uint64_t block_start;
    pixel_history history;
    pixel_check check; /* the next one, once it has a grid */
    likeness measured;
    picture recorded, reduced;

    /* These are in game pixels. A coarse tile only tells that some of it has to be in the area. */
    rectangle area;
    LIST(rectangle) coarse_tiles;
    bool is_hopeless; /* no small rectangle will do */
} comparer;

static void start(const observation *seen)
{
    comparer *self = seen->state;
    if (seen->replayed) {
        self->screenshots = reader_new(&seen->replayed->medium);
        self->pixel_checks = reader_new(&seen->replayed->medium);
    }
    self->is_hopeless = !self->screenshots || !self->pixel_checks;
}

static rectangle in_game(const observation *seen, rectangle area)
{
    const screen_sampler *screen = &seen->sampled->screen;
    const rectangle inside =
        rectangle_overlap(exclusions_in_game_pixels(seen->system->presenting, area),
                          (rectangle){0, 0, screen->game_width, screen->game_height});
    ((comparer *)seen->state)->is_hopeless |= inside.width == 0; /* it is in the black bars */
    return inside;
}

/* ---- Screenshots ---- */

static bool read_screenshot(comparer *self, uint64_t iteration)
{
    record *found = &self->screenshot;
    rp_bytes payload;
    rp_error error;
    while (found->type != RECORD_SCREENSHOT || found->iteration < iteration) {
        if (found->type == RECORD_END ||
            reader_next(self->screenshots, found, &error) != READ_RECORD) {
            found->type = RECORD_END;
            return false;
        }
    }
    return found->iteration == iteration &&
           reader_payload(self->screenshots, found, &payload, &error) &&
           picture_decode(&self->recorded, payload);
}

/* A pixel of a reduced picture is passed over if a part of it is excluded. */
static rectangle compare_row(const comparer *self, const rp_frame *now, int32_t y,
                             const exclusion_list *excluded)
{
    const int32_t scale = self->recorded.scale;
    uint32_t before[RP_MAX_FRAME_SIDE];
    uint32_t after[RP_MAX_FRAME_SIDE];
    uint8_t counts[RP_MAX_FRAME_SIDE + MAX_PICTURE_SCALE];
    frame_row_to_argb(&self->recorded.frame, y, before);
    frame_row_to_argb(now, y, after);
    memset(counts, true, sizeof counts);
    for (int32_t row = y * scale; row < (y + 1) * scale; row++)
        exclusions_blank_row(excluded, row, counts, now->width * scale, sizeof *counts);

    rectangle area = {0};
    for (int32_t x = 0; x < now->width; x++) {
        if (before[x] != after[x] && !memchr(&counts[(ptrdiff_t)x * scale], false, (size_t)scale))
            area = rectangle_join(area, (rectangle){x * scale, y * scale, scale, scale});
    }
    return area;
}

/* The palette is checked as a whole, wherever its colours show. */
static bool have_one_palette(const rp_frame *first, const rp_frame *second)
{
    if (first->format != RP_PIXEL_INDEXED8 || second->format != RP_PIXEL_INDEXED8)
        return true;
    const rp_frame palettes[] = {frame_of_palette(first), frame_of_palette(second)};
    uint32_t colours[2][UINT8_MAX + 1];
    frame_row_to_argb(&palettes[0], 0, colours[0]);
    frame_row_to_argb(&palettes[1], 0, colours[1]);
    return memcmp(colours[0], colours[1], sizeof colours[0]) == 0;
}

static void compare_screenshot(const observation *seen, const rp_frame *now)
{
    comparer *self = seen->state;
    const rp_frame *before = &self->recorded.frame;
    if (self->recorded.scale > 1 && reduce_frame(now, self->recorded.scale, &self->reduced))
        now = &self->reduced.frame;
    self->is_hopeless |= before->width != now->width || before->height != now->height ||
                         !have_one_palette(before, now);
    for (int32_t y = 0; y < now->height && !self->is_hopeless; y++) {
        const rectangle row = compare_row(self, now, y, &seen->sampled->screen.excluded);
        if (row.width > 0)
            self->area = rectangle_join(self->area, in_game(seen, row));
    }
}

/* ---- Likenesses ---- */

static bool read_next_block(comparer *self)
{
    record found;
    rp_bytes payload;
    rp_error error;
    while (reader_next(self->pixel_checks, &found, &error) == READ_RECORD) {
        if (found.type == RECORD_INPUT)
            self->block_start = found.iteration;
        if (found.type == RECORD_PIXEL_CHECKS &&
            reader_payload(self->pixel_checks, &found, &payload, &error)) {
            pixel_history_start(&self->history, self->block_start);
            self->checks = cursor_over(payload);
            return true;
        }
    }
    return false;
}

static bool read_pixel_check(comparer *self, uint64_t iteration)
{
    while (!self->check.grid || self->check.iteration < iteration) {
        if (pixel_check_decode(&self->history, &self->checks, &self->check))
            continue;
        self->check = (pixel_check){0};
        if (!read_next_block(self))
            self->check = (pixel_check){UINT64_MAX, .grid = self->history.grids};
    }
    return self->check.iteration == iteration;
}

static void note_coarse_tile(comparer *self, rectangle tile)
{
    for (size_t i = 0; i < self->coarse_tiles.count; i++) {
        if (memcmp(&self->coarse_tiles.items[i], &tile, sizeof tile) == 0)
            return;
    }
    self->is_hopeless |= !LIST_ADD(&self->coarse_tiles, tile);
}

static void compare_likeness(const observation *seen, const rp_frame *pixels)
{
    comparer *self = seen->state;
    const likeness *measured = &self->measured;
    const bool is_fine = self->check.is_fine;
    const colour_grid *now = is_fine ? &measured->fine : &measured->coarse;
    likeness_measure(&self->measured, pixels, &seen->sampled->screen.excluded);
    self->is_hopeless |= !grids_have_one_shape(now, self->check.grid);
    for (int32_t i = 0; i < now->columns * now->rows && !self->is_hopeless; i++) {
        const size_t at = (size_t)i * COLOUR_COUNT;
        const int32_t column = i % now->columns;
        const int32_t row = i / now->columns;
        if (memcmp(&now->means[at], &self->check.grid->means[at], COLOUR_COUNT) == 0)
            continue;
        if (is_fine)
            self->area =
                rectangle_join(self->area, in_game(seen, likeness_tile(measured, column, row)));
        else
            note_coarse_tile(self, in_game(seen, likeness_coarse_tile(measured, column, row)));
    }
}

/* ---- The run ---- */

/* A screenshot of several windows has other coordinates than the picture that is checked. */
static void end_iteration(const observation *seen, const rp_frame *frame)
{
    comparer *self = seen->state;
    const screen_sampler *screen = &seen->sampled->screen;
    const screen_picture *shown = seen->system->presenting;
    const rp_frame *pixels = shown ? shown->pixels : frame;
    const uint64_t iteration = seen->system->iteration;
    if (frame && pixels && !self->is_hopeless) {
        if (frame->width == pixels->width && read_screenshot(self, iteration))
            compare_screenshot(seen, pixels);
        if (read_pixel_check(self, iteration) && self->check.hash != screen->pixels_hash)
            compare_likeness(seen, pixels);
    }
    self->is_hopeless |= !area_is_small(self->area, screen->widest, screen->tallest);
    seen->system->stopping |= self->is_hopeless;
}

static void end(const observation *seen)
{
    comparer *self = seen->state;
    const screen_sampler *screen = &seen->sampled->screen;
    for (size_t i = 0; i < self->coarse_tiles.count; i++)
        self->is_hopeless |= rectangle_overlap(self->coarse_tiles.items[i], self->area).width == 0;
    if (self->is_hopeless || self->area.width == 0)
        return;
    const int32_t margin = screen->widest / MARGINS_IN_A_SIDE;
    const rectangle wider = {self->area.x - margin, self->area.y - margin,
                             self->area.width + 2 * margin, self->area.height + 2 * margin};
    const rectangle sent =
        rectangle_overlap(wider, (rectangle){0, 0, screen->widest, screen->tallest});
    const int32_t numbers[] = {sent.x, sent.y, sent.width, sent.height};
    buffer payload = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        put_varint(&payload, (uint64_t)numbers[i]);
    link_send(seen->link, MESSAGE_DIFFERING_AREA, &payload);
    buffer_clear(&payload);
}

static void clear(void *state)
{
    comparer *self = state;
    reader_free(self->screenshots);
    reader_free(self->pixel_checks);
    picture_clear(&self->recorded);
    picture_clear(&self->reduced);
    free(self->coarse_tiles.items);
}

const observer differing_area_observer = {"differing-area",
                                          sizeof(comparer),
                                          .needs_frames = true,
                                          .start = start,
                                          .end_iteration = end_iteration,
                                          .end = end,
                                          .clear = clear};

rectangle differing_area_decode(rp_bytes payload)
{
    cursor in = cursor_over(payload);
    rectangle area;
    area.x = (int32_t)take_varint(&in, UINT16_MAX);
    area.y = (int32_t)take_varint(&in, UINT16_MAX);
    area.width = (int32_t)take_varint(&in, UINT16_MAX);
    area.height = (int32_t)take_varint(&in, UINT16_MAX);
    return in.failed ? (rectangle){0} : area;
}
