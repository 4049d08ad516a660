/* OpenGL without a display, for the replay of a game that cannot do without it. */
#ifndef BACKENDS_SDL2_OPENGL_H
#define BACKENDS_SDL2_OPENGL_H

#include <reprise/sdl.h>

/* Notes in the recording that the game shows pictures with OpenGL. */
void opengl_note_use(rp_system *system);

/* Chooses SDL's offscreen driver for the headless replay of such a recording. */
void opengl_choose_driver(rp_system *system);

#endif
