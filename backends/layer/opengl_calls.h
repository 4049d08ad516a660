/* Notices a game that calls OpenGL itself in a renderer's context. */
#ifndef BACKENDS_LAYER_OPENGL_CALLS_H
#define BACKENDS_LAYER_OPENGL_CALLS_H

/* Watches the few functions that hardly any drawing can do without. */
void opengl_calls_watch(void);

#endif
