/* What the layer knows of the game's windows, renderers and textures. */
#ifndef BACKENDS_LAYER_DRAWING_H
#define BACKENDS_LAYER_DRAWING_H

#include "backends/layer/texture_copy.h"
#include "backends/sdl/viewport.h"
#include "common/screen.h"

#include "backends/sdl/names.h"

enum { MAX_WINDOWS = 32, RENDERER_NAME_SIZE = 32, RENDERER_ANSWER_SIZE = 256 };
enum { MAX_DISPLAY_MODES = 128, GAMMA_RAMP_SIZE = 256, GAMMA_CHANNELS = 3 };

/* On a dense screen, a window has more pixels than points. */
typedef struct window_size {
    extent points, pixels;
} window_size;

/* What the desktop does to a window's picture. Zero is for a window that the game has left alone.
 */
typedef struct window_effects {
    bool has_opacity, has_brightness, has_ramps;
    float opacity, brightness;
    float lowest_aspect, highest_aspect;
    SDL_Rect mouse_area;
    uint64_t shape; /* its digest */
    Uint16 ramps[GAMMA_CHANNELS][GAMMA_RAMP_SIZE];
} window_effects;

typedef struct game_window {
    SDL_Window *handle;
    Uint32 id; /* as the game is told */
    window_flags flags;
    window_size size;         /* as the game is told */
    window_size announced;    /* by the last events of SDL3 */
    window_size real;         /* as it was last seen */
    extent windowed;          /* to return to from full screen */
    extent smallest, largest; /* zero for no limit */
    extent mode;              /* for full screen, or zero for that of its size */
    SDL_Point position;       /* while it is no full screen */
    SDL_Window *parent;       /* with which SDL3 destroys it, or NULL */
    bool mouse_has_left;
    window_effects effects;

    struct game_renderer *renderer; /* or NULL, as the rest may be */
    SDL_Surface *surface;           /* that the game draws on */
    void *surface_pixels;           /* its own, which a renderer's may stand in for */
    bool surface_is_stale;          /* the size has changed */
    SDL_Surface *shown;             /* the pixels that have reached the screen */
    bool has_presented;
    bool has_context;
    SDL_Window *drawable; /* takes its place in OpenGL after a resize without a display */
} game_window;

typedef struct window_list {
    game_window *items[MAX_WINDOWS]; /* the oldest first */
    size_t count;
    game_window *chosen;    /* that input goes to, or NULL for the usual one */
    extent next_pixels;     /* of the resize that comes next, or zero */
    SDL_Point pointer;      /* the mouse, in points */
    bool polls_pointer;     /* the game has asked for that */
    bool has_whole_pointer; /* the recording says where an SDL2 game has found it */
    uint32_t size_answers, later_size_answers;
    Uint32 last_id;
} window_list;

/* How a renderer's coordinates lead to its target's pixels. Each hash is 0 for SDL's default. */
typedef struct render_view {
    extent logical_size;
    bool has_integer_scale, overscans, stretches;
    uint64_t scale, viewport, clip;
} render_view;

typedef struct game_texture {
    SDL_Texture *handle; /* first, as it is the key of a search */
    struct game_renderer *renderer;
    texture_access access;
    render_view view;       /* while it is the target */
    SDL_Palette *palette;   /* or NULL */
    uint64_t first_palette; /* the digest of the one that its own digest covers, or 0 */
    uint64_t colour_space;  /* 0 for the usual one */
    SDL_BlendMode blend_mode;

    /* The copy says what it holds, if it has pixels. Otherwise the digest does. */
    texture_copy copy;
    uint64_t digest;

    bool is_locked;
    SDL_Rect locked; /* by the last lock */
    SDL_Surface *locked_surface;
} game_texture;

/* The bits are those of SDL2. */
enum { RENDERER_SOFTWARE = 1, RENDERER_ACCELERATED = 2, RENDERER_WITH_TARGETS = 8 };
enum { MAX_TEXTURE_FORMATS = 16 };

typedef struct renderer_facts {
    char name[RENDERER_NAME_SIZE];
    uint32_t flags;
    extent largest_texture;
    size_t format_count;
    pixel_format formats[MAX_TEXTURE_FORMATS + 1]; /* with a zero after them */
} renderer_facts;

typedef struct game_renderer {
    struct game_renderer *next;
    SDL_Renderer *handle;
    game_window *window; /* NULL once that is destroyed */
    renderer_facts info; /* as the game is told */
    bool is_software;    /* the real one */
    int vsync;           /* the refreshes that a picture lasts: 0 for none, and -1 for adaptive */
    int line_method;

    bool is_on_card; /* its calls no longer say what it shows */
    bool is_inexact; /* software could not draw all that it was asked to */
    bool is_undrawn; /* a seek leaves this picture of the window out */
    bool is_stale;   /* it has left one out, and the window has not been covered since */
    uint64_t digest; /* of the window's picture so far */
    uint64_t look;   /* of the shapes that are being added, while a call_summary is wanted */
    game_texture *target;
    render_view window_view;
    uint64_t colour_scale, wrapping; /* hashes of settings of SDL3, or 0 for its default */
    SDL_BlendMode blend_mode;
    void *textures; /* a tree of <search.h> */
} game_renderer;

typedef struct mode_list {
    bool is_pinned;
    extent sizes[MAX_DISPLAY_MODES];
    int count;
} mode_list;

/* How this run draws. */
typedef struct drawing_plan {
    bool draws;        /* a renderer's calls are passed on to SDL */
    bool reads_pixels; /* and those are drawn in software, and checked */
    bool has_opengl;
    bool has_opengl_renderer;
    bool has_missed_calls; /* of code that was loaded while there was a renderer */
    bool is_offscreen;     /* SDL's driver of that name provides OpenGL */
    extent desktop;        /* zero until it is asked for */
    mode_list modes;
    uint32_t renderer_answers;
    char last_renderer[RENDERER_ANSWER_SIZE]; /* the answer that was given */
    char opengl_libraries[LIBRARIES_TEXT_SIZE];
    SDL_Surface *all_windows; /* side by side */
    SDL_atomic_t warned_of_size, warned_of_blending, warned_of_opengl, warned_of_vulkan,
        warned_of_gpu;
} drawing_plan;

static inline bool extents_are_equal(extent first, extent second)
{
    return first.width == second.width && first.height == second.height;
}

/* For an answer through two pointers, of which either may be NULL. */
static inline void extent_give(extent size, int *width, int *height)
{
    if (width)
        *width = size.width;
    if (height)
        *height = size.height;
}

#endif
