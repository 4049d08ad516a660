/* Scenes about the ways of filling a texture. `change=N` changes byte N of what goes into it. */
#include "test/backends/pictures/painter.h"

enum { SIDE = 16, PITCH = SIDE * 4, LUMA_SIZE = SIDE * SIDE, COLOUR_SIZE = LUMA_SIZE / 4 };

static SDL_Texture *shown;

static SDL_Surface *contents(void)
{
    SDL_Surface *surface = pattern(0);
    if (number("change", -1) >= 0)
        ((Uint8 *)surface->pixels)[number("change", 0)] ^= 0x40;
    return surface;
}

static SDL_Texture *create(Uint32 format)
{
    return SDL_CreateTexture(renderer, format,
                             has("target") ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STREAMING,
                             SIDE, SIDE);
}

static void write_through_lock(const SDL_Surface *surface, int rows, size_t row_size)
{
    void *pixels;
    int pitch;
    SDL_LockTexture(shown, NULL, &pixels, &pitch);
    for (int y = 0; y < rows; y++)
        memcpy((Uint8 *)pixels + y * pitch, (const Uint8 *)surface->pixels + (size_t)y * row_size,
               row_size);
    if (!has("left-locked"))
        SDL_UnlockTexture(shown);
}

static void update_half(const SDL_Surface *surface, int left)
{
    SDL_UpdateTexture(shown, &(SDL_Rect){left, 0, SIDE / 2, SIDE},
                      (const Uint32 *)surface->pixels + left, PITCH);
}

static void upload(SDL_Surface *surface)
{
    SDL_Surface *locked;
    shown = create(has("unused-byte") ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888);
    if (has("lock")) {
        write_through_lock(surface, SIDE, PITCH);
    } else if (has("lock-surface") && STATUS(SDL_LockTextureToSurface(shown, NULL, &locked)) == 0) {
        SDL_BlitSurface(surface, NULL, locked, NULL);
        SDL_UnlockTexture(shown);
    } else if (has("left-first") || has("right-first")) {
        update_half(surface, has("left-first") ? 0 : SIDE / 2);
        update_half(surface, has("left-first") ? SIDE / 2 : 0);
    } else {
        SDL_UpdateTexture(shown, NULL, surface->pixels, PITCH);
    }
}

static void load_colours(void)
{
    if (has("others-first")) {
        SDL_Surface *other = pattern(1);
        SDL_CreateTextureFromSurface(renderer, other);
        SDL_FreeSurface(other);
    }
    SDL_Surface *surface = contents();
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    if (has("from-surface"))
        shown = SDL_CreateTextureFromSurface(renderer, surface);
    else
        upload(surface);
    if (has("patched"))
        SDL_UpdateTexture(shown, &(SDL_Rect){number("patch", 0), 0, 1, 1}, &(Uint32){0xffffffff},
                          4);
    SDL_FreeSurface(surface);
}

static void load_indexed(void)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 0, SDL_PIXELFORMAT_INDEX8);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, 4, 4}, 1);
    SDL_Palette *palette = SDL_AllocPalette(256);
    SDL_SetPaletteColors(palette, &(SDL_Color){(Uint8)number("red", 200), 0, 0, 255}, 1, 1);
    SDL_SetSurfacePalette(surface, palette);
    SDL_FreePalette(palette);
    SDL_SetColorKey(surface, has("keyed"), 0);
    shown = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
}

static void load_yuv(void)
{
    const Uint32 format = has("nv12")   ? SDL_PIXELFORMAT_NV12
                          : has("yv12") ? SDL_PIXELFORMAT_YV12
                          : has("yuy2") ? SDL_PIXELFORMAT_YUY2
                                        : SDL_PIXELFORMAT_IYUV;
    SDL_Surface *surface = contents();
    const Uint8 *luma = surface->pixels;
    const Uint8 *first = luma + LUMA_SIZE;
    const Uint8 *second = first + COLOUR_SIZE;
    shown = create(format);
    if (has("lock"))
        write_through_lock(surface, has("yuy2") ? SIDE : SIDE * 3 / 2,
                           has("yuy2") ? SIDE * 2 : SIDE);
    else if (has("planes") && has("nv12"))
        SDL_UpdateNVTexture(shown, NULL, luma, SIDE, first, SIDE);
    else if (has("planes"))
        SDL_UpdateYUVTexture(shown, NULL, luma, SIDE, has("yv12") ? second : first, SIDE / 2,
                             has("yv12") ? first : second, SIDE / 2);
    else
        SDL_UpdateTexture(shown, NULL, luma, has("yuy2") ? SIDE * 2 : SIDE);
    SDL_FreeSurface(surface);
}

static void show(int frame)
{
    (void)frame;
    SDL_RenderCopy(renderer, shown, NULL, AREA(0, 0, SIDE, SIDE));
}

const scene texture_scenes[] = {
    {"texture", load_colours, show},
    {"indexed", load_indexed, show},
    {"yuv", load_yuv, show},
    {0},
};
