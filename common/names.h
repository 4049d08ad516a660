/* The names of keys, buttons and axes, as SDL spells them. */
#ifndef COMMON_NAMES_H
#define COMMON_NAMES_H

#include <stdint.h>

typedef enum control_kind {
    CONTROL_KEY,
    CONTROL_MOUSE_BUTTON,
    CONTROL_PAD_BUTTON,
    CONTROL_PAD_AXIS
} control_kind;

/* "" where the control has no name. A few keys share one. */
const char *control_name(control_kind kind, int32_t code);

/* The first control of that name, in any letter case, or -1. */
int32_t control_from_name(control_kind kind, const char *name);

#endif
