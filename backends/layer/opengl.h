/* OpenGL. A player has the graphics card. Without a display, Mesa draws in software: through SDL's
 * offscreen driver, or on a private X server for a game that insists on one. */
#ifndef BACKENDS_LAYER_OPENGL_H
#define BACKENDS_LAYER_OPENGL_H

#include "backends/layer/layer.h"

/* Decides, as a run without a display opens, whether it has OpenGL, and chooses SDL's driver. */
void opengl_plan(rp_system *system);

/* Before SDL loads OpenGL. False where this run goes without it. */
bool opengl_prepare(void);

/* After the real window's size has changed. */
void opengl_follow_size(game_window *window);

/* Fills the window's `shown` from the current context. */
bool opengl_read_window(game_window *window);

/* The game draws with OpenGL where this renderer does, so that its calls are not all there is. */
void opengl_note_mixing(game_renderer *renderer);

/* For a call of OpenGL that draws: with no context of the game's own, it is in a renderer's. */
void opengl_note_call(void);

#endif
