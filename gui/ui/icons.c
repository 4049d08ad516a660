/* Each icon is a few strokes on a grid of 16 by 16. A pixel's coverage comes from its distance. */
#include "gui/ui/icons.h"

#include "gui/ui/box.h"

#include <math.h>
#include <stddef.h>

enum { GRID = 16, MAX_STROKES = 5, MAX_POINTS = 7 };
#define HALF_PEN 0.8f

typedef enum stroke_kind {
    LINE = 1, /* through the points */
    SOLID,    /* the same, and all that the closed line holds */
    RING,     /* a centre, and then the radius as an x */
    DISC
} stroke_kind;

typedef struct point {
    float x, y;
} point;

typedef struct stroke {
    stroke_kind kind;
    point points[MAX_POINTS]; /* up to one whose x is 0 */
} stroke;

// clang-format off
static const stroke icons[ICON_COUNT][MAX_STROKES] = {
    [ICON_PLAY] = {{SOLID, {{5, 3}, {13, 8}, {5, 13}, {5, 3}}}},
    [ICON_PAUSE] = {{SOLID, {{4.8f, 3.8f}, {6.2f, 3.8f}, {6.2f, 12.2f}, {4.8f, 12.2f}, {4.8f, 3.8f}}},
                    {SOLID, {{9.8f, 3.8f}, {11.2f, 3.8f}, {11.2f, 12.2f}, {9.8f, 12.2f}, {9.8f, 3.8f}}}},
    [ICON_STOP] = {{SOLID, {{3.8f, 3.8f}, {12.2f, 3.8f}, {12.2f, 12.2f}, {3.8f, 12.2f}, {3.8f, 3.8f}}}},
    [ICON_RECORD] = {{DISC, {{8, 8}, {4.4f, 0}}}},
    [ICON_STEP_BACK] = {{LINE, {{4, 4}, {4, 12}}}, {SOLID, {{12, 4}, {6.5f, 8}, {12, 12}, {12, 4}}}},
    [ICON_STEP_FORWARD] = {{LINE, {{12, 4}, {12, 12}}}, {SOLID, {{4, 4}, {9.5f, 8}, {4, 12}, {4, 4}}}},
    [ICON_PREVIOUS] = {{LINE, {{10, 3.5f}, {5.5f, 8}, {10, 12.5f}}}},
    [ICON_NEXT] = {{LINE, {{6, 3.5f}, {10.5f, 8}, {6, 12.5f}}}},
    [ICON_MINUS] = {{LINE, {{4, 8}, {12, 8}}}},
    [ICON_PLUS] = {{LINE, {{4, 8}, {12, 8}}}, {LINE, {{8, 4}, {8, 12}}}},
    [ICON_CHECK] = {{LINE, {{3, 8.5f}, {6.5f, 12}, {13, 4.5f}}}},
    [ICON_CROSS] = {{LINE, {{4, 4}, {12, 12}}}, {LINE, {{12, 4}, {4, 12}}}},
    [ICON_WARNING] = {{LINE, {{8, 2}, {14.5f, 13.5f}, {1.5f, 13.5f}, {8, 2}}},
                      {LINE, {{8, 6.5f}, {8, 8.7f}}}, {DISC, {{8, 11.2f}, {0.1f, 0}}}},
    [ICON_FLAG] = {{LINE, {{4, 14}, {4, 2.5f}}}, {SOLID, {{4, 2.5f}, {12.5f, 5.5f}, {4, 8.5f}, {4, 2.5f}}}},
    [ICON_SEARCH] = {{RING, {{7, 7}, {4.3f, 0}}}, {LINE, {{10.3f, 10.3f}, {13.5f, 13.5f}}}},
    [ICON_PENCIL] = {{LINE, {{2.5f, 13.5f}, {3.2f, 10.2f}, {11, 2.4f}, {13.6f, 5}, {5.8f, 12.8f}, {2.5f, 13.5f}}}},
    [ICON_BIN] = {{LINE, {{2.5f, 4.5f}, {13.5f, 4.5f}}}, {LINE, {{6.5f, 2}, {9.5f, 2}}},
                  {LINE, {{4, 4.5f}, {4.7f, 13.8f}, {11.3f, 13.8f}, {12, 4.5f}}}},
    [ICON_KEYBOARD] = {{LINE, {{1, 3.5f}, {15, 3.5f}, {15, 12.5f}, {1, 12.5f}, {1, 3.5f}}},
                       {LINE, {{5.5f, 9.7f}, {10.5f, 9.7f}}}, {DISC, {{4.5f, 6.5f}, {0.1f, 0}}},
                       {DISC, {{8, 6.5f}, {0.1f, 0}}}, {DISC, {{11.5f, 6.5f}, {0.1f, 0}}}},
    [ICON_FIELDS] = {{LINE, {{3, 4}, {13, 4}}}, {LINE, {{3, 8}, {13, 8}}}, {LINE, {{3, 12}, {9, 12}}}},
    [ICON_FILM] = {{LINE, {{1.5f, 3}, {14.5f, 3}, {14.5f, 13}, {1.5f, 13}, {1.5f, 3}}},
                   {SOLID, {{7, 6.4f}, {9.6f, 8}, {7, 9.6f}, {7, 6.4f}}}},
    [ICON_FOLDER] = {{LINE, {{2, 3}, {6, 3}, {7.5f, 5}, {14, 5}, {14, 13}, {2, 13}, {2, 3}}}},
    [ICON_TERMINAL] = {{LINE, {{3, 4}, {7, 8}, {3, 12}}}, {LINE, {{9, 12}, {13.5f, 12}}}},
    [ICON_POINTER] = {{RING, {{8, 8}, {6.5f, 0}}}, {DISC, {{8, 8}, {0.3f, 0}}}},
};
// clang-format on

static float distance_to_segment(point from, point start, point end)
{
    const point along = {end.x - start.x, end.y - start.y};
    const point away = {from.x - start.x, from.y - start.y};
    const float share = clamped(
        (away.x * along.x + away.y * along.y) / (along.x * along.x + along.y * along.y), 0, 1);
    return hypotf(away.x - share * along.x, away.y - share * along.y);
}

static bool crosses_to_the_right(point from, point start, point end)
{
    return (start.y > from.y) != (end.y > from.y) &&
           from.x < start.x + (from.y - start.y) * (end.x - start.x) / (end.y - start.y);
}

static float distance_to_stroke(point from, const stroke *drawn)
{
    const point *points = drawn->points;
    if (drawn->kind == RING || drawn->kind == DISC) {
        const float outside = hypotf(from.x - points[0].x, from.y - points[0].y) - points[1].x;
        return drawn->kind == RING ? fabsf(outside) : outside;
    }
    float nearest = GRID;
    bool inside = false;
    for (size_t i = 1; i < MAX_POINTS && points[i].x > 0; i++) {
        nearest = fminf(nearest, distance_to_segment(from, points[i - 1], points[i]));
        inside ^= crosses_to_the_right(from, points[i - 1], points[i]);
    }
    return drawn->kind == SOLID && inside ? 0 : nearest;
}

float icon_coverage(icon shown, int size, int x, int y)
{
    const float pixel = GRID / (float)size;
    const point middle = {((float)x + 0.5f) * pixel, ((float)y + 0.5f) * pixel};
    float nearest = GRID;
    for (size_t i = 0; i < MAX_STROKES && icons[shown][i].kind; i++)
        nearest = fminf(nearest, distance_to_stroke(middle, &icons[shown][i]));
    return clamped((HALF_PEN - nearest) / pixel + 0.5f, 0, 1);
}
