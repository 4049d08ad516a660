/* The mouse. SDL3 has it in a window's points, and a recording in game pixels and their fractions.
 */
#ifndef BACKENDS_SDL3_MOUSE_H
#define BACKENDS_SDL3_MOUSE_H

#include "backends/layer/gathering.h"

/* The parts of a point that a scaled game's mouse moves in, as it does on a Wayland desktop. */
enum { POINT_STEPS = 256 };

/* For a move, a click or the wheel. */
void mouse_gather(const gathering *self, const SDL_Event *event);

/* Fills in the game's event for the same, with the fraction that came before it. */
void mouse_build_event(const rp_event *input, const rp_event *fraction, SDL_Event *event);

/* The place of a point in parts of a game pixel. */
exact_point mouse_in_game(const game_window *window, SDL_FPoint point);

#endif
