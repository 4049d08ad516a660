/* The keys, as the settings bind them, and the first gamepad. */
#ifndef ENGINES_CITY_CONTROLS_H
#define ENGINES_CITY_CONTROLS_H

#include <reprise/engine.h>

typedef enum control {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_DOOR,
    CONTROL_ACTION,
    CONTROL_PAUSE,
    CONTROL_SAVE,
    CONTROL_LOAD,
    CONTROL_COUNT
} control;

typedef struct bindings {
    int32_t keys[CONTROL_COUNT];
} bindings;

/* All of the engine's settings. The first ones are the keys, in the order of the controls. */
extern const rp_setting_info city_settings[];

/* False after rp_fail(), where a key is unknown or bound twice. */
bool controls_bind(bindings *bound, rp_system *system);

bool controls_held(const bindings *bound, const rp_input *input, control which);

/* The control that an event presses, or CONTROL_COUNT. */
control controls_pressed(const bindings *bound, const rp_event *event);

#endif
