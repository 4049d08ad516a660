/* Scenes about a renderer's calls. */
#include "test/backends/pictures/painter.h"

static SDL_Texture *sprite;

static void load_sprite(void)
{
    SDL_Surface *surface = pattern(0);
    sprite = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
}

/* ---- Every call, and every setting: `change=N` changes the Nth number that they are given ---- */

static int used_numbers;

static int next(int usual)
{
    return usual + (used_numbers++ == number("change", -1));
}

static float exact(int usual)
{
    return (float)next(usual);
}

#ifdef REPRISE_SDL3 /* which has only the calls with floats */
#define draw_with_whole_numbers draw_with_floats
#else
static void draw_with_whole_numbers(void)
{
    SDL_RenderDrawPoint(renderer, next(1), 1);
    SDL_RenderDrawPoints(renderer, (SDL_Point[]){{1, 3}, {3, next(3)}}, 2);
    SDL_RenderDrawLine(renderer, 5, 1, 9, next(1));
    SDL_RenderDrawLines(renderer, (SDL_Point[]){{5, 3}, {9, 3}, {next(9), 6}}, 3);
    SDL_RenderDrawRect(renderer, &(SDL_Rect){12, 1, next(4), 4});
    SDL_RenderDrawRects(renderer, (SDL_Rect[]){{18, 1, 3, 3}, {24, 1, 3, next(3)}}, 2);
    SDL_RenderFillRect(renderer, &(SDL_Rect){next(30), 1, 4, 4});
    SDL_RenderFillRects(renderer, (SDL_Rect[]){{36, 1, 3, 3}, {42, next(1), 3, 3}}, 2);
    SDL_RenderCopy(renderer, sprite, &(SDL_Rect){next(0), 0, 8, 8}, NULL);
    SDL_RenderCopy(renderer, sprite, NULL, &(SDL_Rect){next(1), 20, 16, 16});
    SDL_RenderCopyEx(renderer, sprite, NULL, &(SDL_Rect){20, 20, 16, 16}, next(30), NULL, 0);
    SDL_RenderCopyEx(renderer, sprite, NULL, &(SDL_Rect){40, 20, 16, 16}, 90,
                     &(SDL_Point){next(4), 4}, 0);
    SDL_RenderCopyEx(renderer, sprite, NULL, &(SDL_Rect){60, 20, 16, 16}, 0, NULL,
                     (SDL_RendererFlip)next(0));
}
#endif

static void draw_with_floats(void)
{
    SDL_RenderDrawPointF(renderer, exact(1), 1);
    SDL_RenderDrawPointsF(renderer, (SDL_FPoint[]){{1, 3}, {3, exact(3)}}, 2);
    SDL_RenderDrawLineF(renderer, 5, 1, 9, exact(1));
    SDL_RenderDrawLinesF(renderer, (SDL_FPoint[]){{5, 3}, {9, 3}, {exact(9), 6}}, 3);
    SDL_RenderDrawRectF(renderer, &(SDL_FRect){12, 1, exact(4), 4});
    SDL_RenderDrawRectsF(renderer, (SDL_FRect[]){{18, 1, 3, 3}, {24, 1, 3, exact(3)}}, 2);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){exact(30), 1, 4, 4});
    SDL_RenderFillRectsF(renderer, (SDL_FRect[]){{36, 1, 3, 3}, {42, exact(1), 3, 3}}, 2);
    SDL_RenderCopyF(renderer, sprite, AREA(next(0), 0, 8, 8), NULL);
    SDL_RenderCopyF(renderer, sprite, NULL, &(SDL_FRect){exact(1), 20, 16, 16});
    SDL_RenderCopyExF(renderer, sprite, NULL, &(SDL_FRect){20, 20, 16, 16}, next(30), NULL, 0);
    SDL_RenderCopyExF(renderer, sprite, NULL, &(SDL_FRect){40, 20, 16, 16}, 90,
                      &(SDL_FPoint){exact(4), 4}, 0);
    SDL_RenderCopyExF(renderer, sprite, NULL, &(SDL_FRect){60, 20, 16, 16}, 0, NULL,
                      (SDL_RendererFlip)next(0));
}

#define FULL VERTEX_COLOUR(255)

static void draw_triangles(void)
{
    SDL_Vertex corners[3] = {{{1, 40}, {FULL, 0, 0, FULL}, {0, 0}},
                             {{20, 40}, {0, FULL, 0, FULL}, {1, 0}},
                             {{1, 60}, {0, 0, FULL, FULL}, {0, 1}}};
    corners[1].position.x = exact(20);
    corners[1].color.r = VERTEX_COLOUR(next(0));
    corners[0].tex_coord.x = exact(0);
    SDL_RenderGeometry(renderer, sprite, corners, 3, NULL, 0);
    SDL_RenderGeometryRaw(renderer, NULL, &corners->position.x, sizeof *corners, &corners->color,
                          sizeof *corners, NULL, 0, 3, (Uint8[]){0, (Uint8)next(1), 2}, 3, 1);
}

static void choose_settings(void)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)next(200), 100, 0, (Uint8)next(128));
    SDL_SetRenderDrawBlendMode(renderer, (SDL_BlendMode)next(0));
    SDL_SetTextureColorMod(sprite, 255, (Uint8)next(100), 255);
    SDL_SetTextureAlphaMod(sprite, (Uint8)next(100));
    SDL_SetTextureBlendMode(sprite, (SDL_BlendMode)next(1));
    SDL_SetTextureScaleMode(sprite, (SDL_ScaleMode)next(0));
    if (!has("no-logical-size")) {
        SDL_RenderSetLogicalSize(renderer, next(80), 60);
        SDL_RenderSetIntegerScale(renderer, (SDL_bool)next(0));
    }
    if (!has("no-viewport")) {
        SDL_RenderSetScale(renderer, exact(1), 1);
        SDL_RenderSetViewport(renderer, &(SDL_Rect){next(1), 0, 90, 60});
    }
    SDL_RenderSetClipRect(renderer, &(SDL_Rect){0, 0, 90, next(50)});
}

static void draw_everything(int frame)
{
    (void)frame;
    used_numbers = 0;
    choose_settings();
    (has("floats") ? draw_with_floats : draw_with_whole_numbers)();
    draw_triangles();
    say("%d numbers", used_numbers);
}

/* ---- One picture in several ways ---- */

/* `tint` stands for another library's rounding. */
static void draw_square(int frame)
{
    const Uint32 colour = 0xc08040 + (Uint32)number("tint", 0) * 0x010101;
    const int x = 11 + (frame >= number("from", 0) ? number("move", 0) : 0);
    if (has("halves")) {
        fill((SDL_Rect){x, 13, 32, 16}, colour);
        fill((SDL_Rect){x, 29, 32, 16}, colour);
    } else {
        fill((SDL_Rect){x, 13, 32, 32}, colour);
    }
    if (frame == number("dot", -1))
        fill((SDL_Rect){70, 50, 1, 1}, 0x000029);
    if (frame == number("flash", -1))
        fill((SDL_Rect){48, 0, 48, 64}, 0xffffff);
}

static void draw_through_target(int frame)
{
    SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    SDL_SetRenderTarget(renderer, target);
    if (has("overdrawn"))
        fill((SDL_Rect){1, 2, 3, 4}, 0xffffff);
    SDL_SetRenderDrawColor(renderer, 0, 0, 40, 255);
    SDL_RenderClear(renderer);
    draw_square(frame);
    SDL_SetRenderTarget(renderer, NULL);
    if (!has("unshown"))
        SDL_RenderCopy(renderer, target, NULL, NULL);
    SDL_DestroyTexture(target);
}

/* As a library would: it puts back the target that it has found, which SDL has to convert. */
static void draw_after_borrowing_target(int frame)
{
    SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB4444,
                                            SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    SDL_SetRenderTarget(renderer, target);
    SDL_Texture *found = SDL_GetRenderTarget(renderer);
    SDL_SetRenderTarget(renderer, NULL);
    SDL_SetRenderTarget(renderer, found);
    SDL_RenderClear(renderer);
    draw_square(frame);
    SDL_SetRenderTarget(renderer, NULL);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, target, NULL, NULL);
    SDL_DestroyTexture(target);
}

/* The world has a logical size, and the panel has none. */
static void toggle_logical_size(int frame)
{
    SDL_RenderSetLogicalSize(renderer, WIDTH / 2, HEIGHT / 2);
    draw_square(frame);
    SDL_RenderSetLogicalSize(renderer, 0, 0);
    fill((SDL_Rect){0, 0, 20, 4}, 0xffffff);
}

static void read_back(int frame)
{
    Uint32 pixel = 0;
    draw_square(frame);
    if (frame >= 3)
        SDL_RenderReadPixels(renderer, &(SDL_Rect){12, 14, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &pixel,
                             4);
    say("read %06x", pixel & 0xffffff);
    fill((SDL_Rect){60, 0, 8, 8}, pixel);
}

static void blend_in_its_own_way(int frame)
{
    const SDL_BlendOperation operation =
        has("subtract") ? SDL_BLENDOPERATION_REV_SUBTRACT : SDL_BLENDOPERATION_ADD;
    const SDL_BlendMode mode =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE, operation,
                                   SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE, operation);
    say("blending %s", STATUS(SDL_SetRenderDrawBlendMode(renderer, mode)) == 0 ? "works" : "fails");
    if (has("reads"))
        SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_ARGB8888,
                             &(Uint32){0}, 4);
    draw_square(frame);
}

static void draw_noise(int frame)
{
    static SDL_Texture *noise;
    const int width = number("width", WIDTH);
    const int height = number("height", HEIGHT);
    if (!noise) {
        SDL_Surface *surface =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGB888);
        Uint32 seed = 1;
        for (int i = 0; i < width * height; i++)
            ((Uint32 *)surface->pixels)[i] = (seed = seed * 1664525 + 1013904223) >> 8;
        noise = SDL_CreateTextureFromSurface(renderer, surface);
        SDL_FreeSurface(surface);
    }
    SDL_RenderCopy(renderer, noise, NULL, NULL);
    draw_square(frame);
}

static void count_frames(int frame)
{
    if (frame == number("frames", 0) - 1)
        say("%u ms", SDL_GetTicks());
}

const scene call_scenes[] = {
    {"everything", load_sprite, draw_everything},
    {"square", NULL, draw_square},
    {"target", NULL, draw_through_target},
    {"borrowed-target", NULL, draw_after_borrowing_target},
    {"logical", NULL, toggle_logical_size},
    {"read-back", NULL, read_back},
    {"blend", NULL, blend_in_its_own_way},
    {"noise", NULL, draw_noise},
    {"count", NULL, count_frames},
    {0},
};
