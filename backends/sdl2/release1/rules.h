/* The machine as release 1 has it, for its recordings. Each function is for a run that is opening.
 */
#ifndef BACKENDS_SDL2_RELEASE1_RULES_H
#define BACKENDS_SDL2_RELEASE1_RULES_H

#include "backends/layer/layer.h"

/* The first window's renderer and surface draw in software, on a canvas of the logical size, or
 * else of the size that the game gave the window. The canvas is checked, and scaled into the real
 * window. Other windows and OpenGL are not checked. */
void release1_use_canvas(rp_system *system, older_rules *rules);

/* The game has four numbered pads, a US keyboard, and a display with one mode. */
void release1_use_answers(older_rules *rules);

#endif
