/* Measures and compares the grids. */
#include "recorder/checks/likeness.h"

#include <stdlib.h>

enum {
    /* A larger picture gets larger tiles, to keep the file small; but none larger than the things
     * whose moves have to show. */
    SMALLEST_TILE_SIDE = 16,
    TILE_SIDE_STEP = 8,
    LARGEST_TILE_SIDE = 32,
    USUAL_TILE_COUNT = 2048,

    COARSE_SIDE = 4,    /* in tiles */
    LEAST_TOLERANCE = 4 /* of a mean, in 255 */
};

_Static_assert(RP_MAX_FRAME_SIDE / LARGEST_TILE_SIDE <= MAX_GRID_SIDE, "any picture has a grid");

typedef uint32_t colour_sums[COLOUR_COUNT];

static void choose_shape(colour_grid *grid, const rp_frame *frame)
{
    grid->width = frame->width;
    grid->height = frame->height;
    for (int32_t side = SMALLEST_TILE_SIDE; side <= LARGEST_TILE_SIDE; side += TILE_SIDE_STEP) {
        grid->columns = (frame->width + side - 1) / side;
        grid->rows = (frame->height + side - 1) / side;
        if (grid->columns * grid->rows <= USUAL_TILE_COUNT && grid->columns <= MAX_GRID_SIDE &&
            grid->rows <= MAX_GRID_SIDE)
            return;
    }
}

/* Where part `index` of `count` begins. The parts are as equal as they can be. */
static int32_t edge(int32_t index, int32_t count, int32_t length)
{
    return index * length / count;
}

static void set_means(colour_grid *grid, int32_t column, int32_t row, const colour_sums sums,
                      int32_t count)
{
    uint8_t *means = &grid->means[(row * grid->columns + column) * COLOUR_COUNT];
    for (size_t colour = 0; colour < COLOUR_COUNT; colour++)
        means[colour] = (uint8_t)((sums[colour] + (uint32_t)count / 2) / (uint32_t)count);
}

/* Red and blue share a word, since a tile is too narrow for either to overflow its half. */
static void add_pixels(const uint32_t *pixel, const uint32_t *end, colour_sums sums)
{
    uint32_t red_and_blue = 0;
    uint32_t green = 0;
    for (; pixel < end; pixel++) {
        red_and_blue += *pixel & 0xff00ff;
        green += *pixel & 0xff00;
    }
    sums[0] += red_and_blue >> 16;
    sums[1] += green >> 8;
    sums[2] += red_and_blue & 0xffff;
}

static void measure_row(colour_grid *grid, int32_t row, const rp_frame *frame,
                        const exclusion_list *excluded)
{
    const int32_t top = edge(row, grid->rows, frame->height);
    const int32_t bottom = edge(row + 1, grid->rows, frame->height);
    int32_t edges[MAX_GRID_SIDE + 1] = {0};
    for (int32_t column = 1; column <= grid->columns; column++)
        edges[column] = edge(column, grid->columns, frame->width);

    colour_sums sums[MAX_GRID_SIDE] = {0};
    uint32_t pixels[RP_MAX_FRAME_SIDE];
    for (int32_t y = top; y < bottom; y++) {
        frame_row_to_argb(frame, y, pixels);
        exclusions_blank_row(excluded, y, pixels, frame->width, sizeof *pixels);
        for (int32_t column = 0; column < grid->columns; column++)
            add_pixels(pixels + edges[column], pixels + edges[column + 1], sums[column]);
    }
    for (int32_t column = 0; column < grid->columns; column++)
        set_means(grid, column, row, sums[column],
                  (edges[column + 1] - edges[column]) * (bottom - top));
}

static void merge_tiles(colour_grid *coarse, int32_t column, int32_t row, const colour_grid *fine)
{
    const int32_t left = edge(column, coarse->columns, fine->columns);
    const int32_t right = edge(column + 1, coarse->columns, fine->columns);
    const int32_t top = edge(row, coarse->rows, fine->rows);
    const int32_t bottom = edge(row + 1, coarse->rows, fine->rows);
    colour_sums sums = {0};
    for (int32_t y = top; y < bottom; y++) {
        for (int32_t i = left * COLOUR_COUNT; i < right * COLOUR_COUNT; i++)
            sums[i % COLOUR_COUNT] += fine->means[y * fine->columns * COLOUR_COUNT + i];
    }
    set_means(coarse, column, row, sums, (right - left) * (bottom - top));
}

void likeness_measure(likeness *self, const rp_frame *frame, const exclusion_list *excluded)
{
    colour_grid *fine = &self->fine;
    choose_shape(fine, frame);
    for (int32_t row = 0; row < fine->rows; row++)
        measure_row(fine, row, frame, excluded);

    colour_grid *coarse = &self->coarse;
    coarse->width = frame->width;
    coarse->height = frame->height;
    coarse->columns = fine->columns < COARSE_SIDE ? fine->columns : COARSE_SIDE;
    coarse->rows = fine->rows < COARSE_SIDE ? fine->rows : COARSE_SIDE;
    for (int32_t row = 0; row < coarse->rows; row++) {
        for (int32_t column = 0; column < coarse->columns; column++)
            merge_tiles(coarse, column, row, fine);
    }
}

/* The part of an area that one of a grid's cells takes. */
static rectangle cell_of(const colour_grid *grid, int32_t column, int32_t row, int32_t width,
                         int32_t height)
{
    const int32_t left = edge(column, grid->columns, width);
    const int32_t top = edge(row, grid->rows, height);
    return (rectangle){left, top, edge(column + 1, grid->columns, width) - left,
                       edge(row + 1, grid->rows, height) - top};
}

rectangle likeness_tile(const likeness *self, int32_t column, int32_t row)
{
    return cell_of(&self->fine, column, row, self->fine.width, self->fine.height);
}

rectangle likeness_coarse_tile(const likeness *self, int32_t column, int32_t row)
{
    const rectangle tiles =
        cell_of(&self->coarse, column, row, self->fine.columns, self->fine.rows);
    return rectangle_join(
        likeness_tile(self, tiles.x, tiles.y),
        likeness_tile(self, tiles.x + tiles.width - 1, tiles.y + tiles.height - 1));
}

/* Rounding moves the mean of any tile. Edges that are filtered differently move a small one's more.
 */
static int32_t tolerance(const colour_grid *grid)
{
    const int32_t side = (grid->width + grid->columns - 1) / grid->columns;
    return LEAST_TOLERANCE + (side <= SMALLEST_TILE_SIDE + TILE_SIDE_STEP) +
           (side <= SMALLEST_TILE_SIDE);
}

bool likeness_agrees(const likeness *self, const pixel_check *recorded)
{
    const colour_grid *now = recorded->is_fine ? &self->fine : &self->coarse;
    if (!grids_have_one_shape(now, recorded->grid))
        return false;
    const int32_t allowed = tolerance(now);
    for (size_t i = 0; i < grid_size(now); i++) {
        if (abs(now->means[i] - recorded->grid->means[i]) > allowed)
            return false;
    }
    return true;
}
