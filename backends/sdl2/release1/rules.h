/* The picture as release 1 has it, for its recordings. The first window's renderer and surface draw
 * in software, on a canvas of the logical size, or else of the size that the game gave the window.
 * The canvas is checked, and scaled into the real window. Other windows and OpenGL are not checked.
 */
#ifndef BACKENDS_SDL2_RELEASE1_RULES_H
#define BACKENDS_SDL2_RELEASE1_RULES_H

#include "backends/sdl2/layer.h"

/* For a run that is opening under those rules. */
const older_rules *release1_open(rp_system *system);

#endif
