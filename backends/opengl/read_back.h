/* Reads what the current OpenGL or OpenGL ES context has drawn, and leaves its state as it was. */
#ifndef BACKENDS_OPENGL_READ_BACK_H
#define BACKENDS_OPENGL_READ_BACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Finds a function of the current context. */
typedef void *opengl_loader(const char *name);

/* The window's back buffer as XRGB8888, from the top row down and without padding. False where no
 * context is current. */
bool read_back_window(opengl_loader *load, uint32_t *pixels, int32_t width, int32_t height);

/* Such as "Mesa 22.3.6 on llvmpipe (LLVM 15.0.6)". */
void read_back_name_driver(opengl_loader *load, char *out, size_t capacity);

#endif
