/* Sets aside the state that glReadPixels() depends on. It asks only for what the context's version
 * has, since an error would be the game's to find. */
#include "backends/opengl/read_back.h"

#include "common/list.h"

#include <GL/glcorearb.h>
#include <endian.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ES_PREFIX "OpenGL ES"

enum { DECIMAL = 10, MODERN_VERSION = 3 };

typedef struct context {
    PFNGLGETINTEGERVPROC get;
    PFNGLPIXELSTOREIPROC store;
    PFNGLREADPIXELSPROC read;
    PFNGLREADBUFFERPROC choose_buffer;
    PFNGLBINDFRAMEBUFFERPROC bind_framebuffer;
    PFNGLBINDBUFFERPROC bind_buffer;
    bool is_es;
    long major_version;
} context;

/* The first is in every version, and the rest are in all but OpenGL ES 1 and 2. */
static const struct {
    GLenum name;
    GLint plain;
} packing[] = {{GL_PACK_ALIGNMENT, 4},
               {GL_PACK_ROW_LENGTH, 0},
               {GL_PACK_SKIP_ROWS, 0},
               {GL_PACK_SKIP_PIXELS, 0}};

typedef struct read_state {
    GLint framebuffer, buffer, pack_buffer;
    GLint packing[COUNT_OF(packing)];
} read_state;

static void find(opengl_loader *load, const char *name, void *function)
{
    void *found = load(name);
    memcpy(function, &found, sizeof found);
}

static const char *get_string(opengl_loader *load, GLenum name)
{
    PFNGLGETSTRINGPROC get;
    find(load, "glGetString", &get);
    const GLubyte *text = get ? get(name) : NULL;
    return text ? (const char *)text : "";
}

static bool open_context(context *gl, opengl_loader *load)
{
    const char *version = get_string(load, GL_VERSION);
    gl->is_es = strncmp(version, ES_PREFIX, strlen(ES_PREFIX)) == 0;
    gl->major_version = strtol(version + strcspn(version, "0123456789"), NULL, DECIMAL);
    find(load, "glGetIntegerv", &gl->get);
    find(load, "glPixelStorei", &gl->store);
    find(load, "glReadPixels", &gl->read);
    find(load, "glReadBuffer", &gl->choose_buffer);
    find(load, "glBindFramebuffer", &gl->bind_framebuffer);
    find(load, "glBindBuffer", &gl->bind_buffer);
    return gl->major_version > 0;
}

static size_t packing_count(const context *gl)
{
    return gl->is_es && gl->major_version < MODERN_VERSION ? 1 : COUNT_OF(packing);
}

static void set_aside(const context *gl, read_state *game)
{
    if (gl->major_version >= MODERN_VERSION) {
        gl->get(GL_READ_FRAMEBUFFER_BINDING, &game->framebuffer);
        gl->get(GL_PIXEL_PACK_BUFFER_BINDING, &game->pack_buffer);
        gl->bind_framebuffer(GL_READ_FRAMEBUFFER, 0);
        gl->bind_buffer(GL_PIXEL_PACK_BUFFER, 0);
    }
    if (!gl->is_es) { /* what is drawn to is what a swap shows, also without a second buffer */
        GLint has_two = 0;
        gl->get(GL_DOUBLEBUFFER, &has_two);
        gl->get(GL_READ_BUFFER, &game->buffer);
        gl->choose_buffer(has_two ? GL_BACK : GL_FRONT);
    }
    for (size_t i = 0; i < packing_count(gl); i++) {
        gl->get(packing[i].name, &game->packing[i]);
        gl->store(packing[i].name, packing[i].plain);
    }
}

static void put_back(const context *gl, const read_state *game)
{
    for (size_t i = 0; i < packing_count(gl); i++)
        gl->store(packing[i].name, game->packing[i]);
    if (!gl->is_es)
        gl->choose_buffer((GLenum)game->buffer);
    if (gl->major_version >= MODERN_VERSION) {
        gl->bind_buffer(GL_PIXEL_PACK_BUFFER, (GLuint)game->pack_buffer);
        gl->bind_framebuffer(GL_READ_FRAMEBUFFER, (GLuint)game->framebuffer);
    }
}

/* OpenGL counts rows from the bottom, and has bytes where a frame has words. */
static void turn_over(uint32_t *pixels, size_t width, size_t height)
{
    for (size_t y = 0; y < (height + 1) / 2; y++) {
        uint32_t *upper = pixels + y * width;
        uint32_t *lower = pixels + (height - 1 - y) * width;
        for (size_t x = 0; x < width; x++) {
            const uint32_t pixel = le32toh(upper[x]);
            upper[x] = le32toh(lower[x]);
            lower[x] = pixel;
        }
    }
}

/* Mesa has GL_BGRA in OpenGL ES too. */
bool read_back_window(opengl_loader *load, uint32_t *pixels, int32_t width, int32_t height)
{
    context gl;
    read_state game = {0};
    if (!open_context(&gl, load))
        return false;
    set_aside(&gl, &game);
    gl.read(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
    put_back(&gl, &game);
    turn_over(pixels, (size_t)width, (size_t)height);
    return true;
}

/* The profile is left out, and so is the width of llvmpipe's vectors: neither changes a pixel. */
void read_back_name_driver(opengl_loader *load, char *out, size_t capacity)
{
    const char *version = get_string(load, GL_VERSION);
    const char *device = get_string(load, GL_RENDERER);
    const char *mesa = strstr(version, "Mesa");
    const size_t length = strcspn(device, ",");
    snprintf(out, capacity, "%.60s on %.*s%s", mesa ? mesa : version, (int)length, device,
             device[length] && memchr(device, '(', length) ? ")" : "");
}
