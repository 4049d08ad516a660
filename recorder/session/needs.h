/* What a program's run may turn out to need, and goes without until then because it is slow. A run
 * that lacks one says so, and its parent starts it again with that need granted. */
#ifndef RECORDER_SESSION_NEEDS_H
#define RECORDER_SESSION_NEEDS_H

enum {
    NEED_DRAWING = 1 << 0,         /* a renderer's calls are carried out, in software */
    NEED_OPENGL = 1 << 1,          /* although the recording shows nothing with it */
    NEED_OPENGL_RENDERER = 1 << 2, /* for a game that mixes OpenGL with a renderer's calls */
    NEED_X_SERVER = 1 << 3,
    NEED_EVERY_PICTURE = 1 << 4, /* a seek has to draw those that it passes too */
    ALL_NEEDS = (1 << 5) - 1
};

#endif
