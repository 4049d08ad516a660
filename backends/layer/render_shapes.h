/* Adds shapes to a renderer's digest, whether their numbers are whole, as in SDL2 alone, or floats.
 */
#ifndef BACKENDS_LAYER_RENDER_SHAPES_H
#define BACKENDS_LAYER_RENDER_SHAPES_H

#include "backends/layer/digest.h"

typedef struct point_list {
    const SDL_Point *whole;
    const SDL_FPoint *exact;
    int count;
} point_list;

/* With neither array, the one area is the whole viewport. */
typedef struct area_list {
    const SDL_Rect *whole;
    const SDL_FRect *exact;
    int count;
} area_list;

/* Each is true where the call has to reach SDL. */
bool shapes_add_points(SDL_Renderer *renderer, point_list points);
bool shapes_add_lines(SDL_Renderer *renderer, point_list points);
bool shapes_add_areas(SDL_Renderer *renderer, shape_kind kind, area_list areas);

#endif
