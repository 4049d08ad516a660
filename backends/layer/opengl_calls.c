/* Patches the game's imports of them. */
#include "backends/layer/opengl_calls.h"

#include "backends/layer/opengl.h"
#include "backends/machine/game_code.h"
#include "backends/machine/libc.h"

#include <GL/glcorearb.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */
#define WATCH(function, parameters, arguments)                                                     \
    static void replaced_##function parameters                                                     \
    {                                                                                              \
        static any_function *_Atomic real;                                                         \
        opengl_note_call();                                                                        \
        if (!real)                                                                                 \
            real = find_in_opengl(#function);                                                      \
        ((void(*) parameters)real) arguments;                                                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* The game imports the function, so one of these is loaded. */
static any_function *find_in_opengl(const char *name)
{
    static const char *const files[] = {"libGL.so.1", "libOpenGL.so.0", "libGLESv2.so.2",
                                        "libGLESv1_CM.so.1"};
    any_function *found = NULL;
    for (size_t i = 0; !found && i < SDL_arraysize(files); i++)
        found = find_in_loaded(files[i], name);
    return found ? found : find_function(RTLD_DEFAULT, name);
}

WATCH(glClear, (GLbitfield buffers), (buffers))
WATCH(glBegin, (GLenum mode), (mode))
WATCH(glCallList, (GLuint list), (list))
WATCH(glDrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count))
WATCH(glDrawElements, (GLenum mode, GLsizei count, GLenum type, const void *indices),
      (mode, count, type, indices))
WATCH(glDrawRangeElements,
      (GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type, const void *indices),
      (mode, start, end, count, type, indices))
WATCH(glDrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei copies),
      (mode, first, count, copies))
WATCH(glDrawElementsInstanced,
      (GLenum mode, GLsizei count, GLenum type, const void *indices, GLsizei copies),
      (mode, count, type, indices, copies))
WATCH(glCallLists, (GLsizei count, GLenum type, const void *lists), (count, type, lists))
WATCH(glDrawPixels, (GLsizei width, GLsizei height, GLenum format, GLenum type, const void *pixels),
      (width, height, format, type, pixels))
WATCH(glRectf, (GLfloat x1, GLfloat y1, GLfloat x2, GLfloat y2), (x1, y1, x2, y2))
WATCH(glRecti, (GLint x1, GLint y1, GLint x2, GLint y2), (x1, y1, x2, y2))
WATCH(glRectd, (GLdouble x1, GLdouble y1, GLdouble x2, GLdouble y2), (x1, y1, x2, y2))
WATCH(glBindFramebuffer, (GLenum target, GLuint framebuffer), (target, framebuffer))
WATCH(glUseProgram, (GLuint program), (program))

void opengl_calls_watch(void)
{
    static const import_replacement replacements[] = {
        REPLACEMENT(glClear),
        REPLACEMENT(glBegin),
        REPLACEMENT(glCallList),
        REPLACEMENT(glCallLists),
        REPLACEMENT(glDrawArrays),
        REPLACEMENT(glDrawElements),
        REPLACEMENT(glDrawRangeElements),
        REPLACEMENT(glDrawArraysInstanced),
        REPLACEMENT(glDrawElementsInstanced),
        REPLACEMENT(glDrawPixels),
        REPLACEMENT(glRectf),
        REPLACEMENT(glRecti),
        REPLACEMENT(glRectd),
        REPLACEMENT(glBindFramebuffer),
        REPLACEMENT(glUseProgram),
        {0},
    };
    game_code_replace(replacements, NULL);
}
