/* A part of the picture has an exact value, which shows a small change where all else is still, and
 * a rough one, which shows a large change amid animation. */
#include "observers/seen_output.h"

#include <stdlib.h>

enum { SHADE_WIDTH = 32 }; /* in 256 */

/* NULL where memory ran out. */
static output_item *items_of(seen_output *self, output_field name, size_t count)
{
    output_items *column = &self->fields[name];
    if (!LIST_RESERVE(&column->items, count))
        return NULL;
    while (column->items.count < count)
        column->items.items[column->items.count++] = (output_item){0};
    return column->items.items;
}

static void take_pixels(seen_output *self, const rp_frame *pixels, const screen_sampler *screen)
{
    if (screen->pixels_hash == self->measured_hash ||
        (!self->tiles && !(self->tiles = malloc(sizeof *self->tiles))))
        return;
    self->measured_hash = screen->pixels_hash;
    likeness_measure(self->tiles, pixels, &screen->excluded);
    const colour_grid *grid = &self->tiles->fine;
    output_item *shades = items_of(self, OUTPUT_SHADES, grid_size(grid));
    output_item *tiles = items_of(self, OUTPUT_TILES, grid_size(grid) / COLOUR_COUNT);
    for (size_t tile = 0; shades && tiles && tile < grid_size(grid) / COLOUR_COUNT; tile++) {
        uint32_t exact = 0;
        for (size_t i = tile * COLOUR_COUNT; i < (tile + 1) * COLOUR_COUNT; i++) {
            exact = exact << 8 | grid->means[i];
            shades[i].now = grid->means[i] / SHADE_WIDTH;
        }
        tiles[tile].now = exact;
    }
}

static void take_calls(seen_output *self, call_summary *drawn)
{
    output_item *shapes = items_of(self, OUTPUT_SHAPES, LOOK_COUNT);
    output_item *counts = items_of(self, OUTPUT_LOOK_COUNTS, LOOK_COUNT);
    for (size_t look = 0; shapes && counts && look < LOOK_COUNT; look++) {
        shapes[look].now = drawn->looks[look].digest;
        counts[look].now = drawn->looks[look].count;
    }
    memset(drawn->looks, 0, sizeof drawn->looks);
}

static void take_sound(seen_output *self)
{
    uint8_t levels[BAND_COUNT];
    if (!spectrum_measure(&self->sound, levels))
        return;
    output_item *bands = items_of(self, OUTPUT_BANDS, BAND_COUNT);
    for (size_t band = 0; bands && band < BAND_COUNT; band++)
        bands[band].now = levels[band];
}

/* A sound ends some time after what caused it, so only its start counts. It passes the lower levels
 * too, or else a known sound would seem new whenever it is a little quieter. */
static void log_rise(value_log *log, seen_value from, uint32_t level)
{
    while (from.value++ < level)
        value_log_add(log, from);
}

static void log_lasting_values(seen_output *self, output_field name, uint64_t iteration)
{
    output_items *column = &self->fields[name];
    for (uint32_t index = 0; index < column->items.count; index++) {
        output_item *item = &column->items.items[index];
        if (item->now == item->before && item->now == item->lasting)
            continue; /* as nearly all do */
        if (self->iterations <= LEAD_IN_ITERATIONS) {
            item->lasting = item->now;
        } else if (item->now == item->before && item->now != item->lasting) {
            if (name == OUTPUT_BANDS)
                log_rise(&column->log, (seen_value){index, item->lasting, iteration - 1},
                         item->now);
            else
                value_log_add(&column->log,
                              (seen_value){index, item->now % VALUE_CLASSES, iteration - 1});
            item->lasting = item->now;
        }
        item->before = item->now;
    }
}

void seen_output_take(seen_output *self, const observation *seen, const rp_frame *frame)
{
    const screen_picture *shown = seen->system->presenting;
    const rp_frame *pixels = shown ? shown->pixels : frame;
    if (shown && shown->origin == ORIGIN_CALLS)
        take_calls(self, &seen->system->drawn);
    else if (pixels)
        take_pixels(self, pixels, &seen->sampled->screen);
    take_sound(self);

    self->iterations++;
    for (output_field name = 0; name < OUTPUT_FIELD_COUNT; name++)
        log_lasting_values(self, name, seen->system->iteration);
}

void seen_output_put(const seen_output *self, buffer *out)
{
    for (size_t i = 0; i < OUTPUT_FIELD_COUNT; i++)
        value_log_put(&self->fields[i].log, i, self->iterations, out);
}

void seen_output_clear(seen_output *self)
{
    for (size_t i = 0; i < OUTPUT_FIELD_COUNT; i++) {
        free(self->fields[i].items.items);
        value_log_clear(&self->fields[i].log);
    }
    free(self->tiles);
}
