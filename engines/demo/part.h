/* A part of the show: one effect, with the parameters that a timeline or a track can drive. */
#ifndef ENGINES_DEMO_PART_H
#define ENGINES_DEMO_PART_H

#include "engines/demo/picture.h"

#include <reprise/state.h>

enum { PART_COUNT = 4, PARAMETERS_PER_PART = 4 };

/* Every part's first parameter is its opacity, which the part itself never looks at. */
enum { PARAMETER_VISIBLE, FIRST_OWN_PARAMETER };

/* Across the show, parameter N of part P has the number P * PARAMETERS_PER_PART + N. */
enum { PARAMETER_COUNT = PART_COUNT * PARAMETERS_PER_PART, PARAMETER_NAME_SIZE = 64 };

typedef struct parameter_info {
    const char *name;
    fixed fallback, low, high;
} parameter_info;

/* The bits of the keys that are held. */
enum { STEER_FORWARD = 1, STEER_BACK = 2, STEER_LEFT = 4, STEER_RIGHT = 8 };

/* All that a picture depends on, besides the part's own state. */
typedef struct moment {
    uint32_t age; /* ticks since the part started */
    int32_t beat; /* FULL when the event `beat` fires, and falling to 0 */
    fixed values[PARAMETERS_PER_PART];
} moment;

/* `own` is `size` bytes, which are zero at first. */
typedef struct part {
    const char *name;
    parameter_info parameters[PARAMETERS_PER_PART - FIRST_OWN_PARAMETER];
    size_t size;
    void (*init)(void *own); /* once, before the show: tables and textures */
    void (*render)(void *own, const moment *now, picture *out);

    /* Only for a part whose state carries over from tick to tick. */
    void (*start)(void *own);
    void (*tick)(void *own, uint32_t keys);
    rp_state_function *visit;
} part;

extern const part plasma_part, tunnel_part, knot_part, walk_part;

/* Later parts are drawn over earlier ones. */
extern const part *const demo_parts[PART_COUNT];

/* The number of a part, or of a parameter such as "knot:zoom"; -1 where there is none. */
int32_t part_find(const char *name);
int32_t parameter_find(const char *name);

const parameter_info *parameter_at(int32_t number);
const char *parameter_name(char out[PARAMETER_NAME_SIZE], int32_t number);

/* The parts' names, for a message that says what was expected. */
#define PART_NAMES "plasma, tunnel, knot or walk"

#endif
