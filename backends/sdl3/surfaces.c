/* Surfaces in SDL3. */
#include "backends/layer/surfaces.h"

enum { SDL2_BT601 = 1 };

pixel_format surface_format(const SDL_Surface *surface)
{
    return surface->format;
}

const SDL_Palette *surface_palette(SDL_Surface *surface)
{
    return SDL_GetSurfacePalette(surface);
}

SDL_Surface *surface_create(int width, int height, pixel_format format)
{
    return SDL_CreateSurface(width, height, format);
}

SDL_Surface *surface_create_over(void *pixels, int pitch, int width, int height,
                                 pixel_format format)
{
    return SDL_CreateSurfaceFrom(width, height, format, pixels, pitch);
}

SDL_Surface *surface_convert(SDL_Surface *surface, pixel_format format)
{
    return SDL_ConvertSurface(surface, format);
}

void surface_stretch(SDL_Surface *from, SDL_Surface *to)
{
    SDL_BlitSurfaceScaled(from, NULL, to, NULL, SDL_SCALEMODE_NEAREST);
}

/* SDL3's own mark for this is private. */
void surface_protect(SDL_Surface *surface, bool is_protected)
{
    surface->refcount = is_protected ? SDL_MAX_SINT32 / 2 : 1;
}

uint64_t real_yuv_conversion(int width, int height)
{
    (void)width;
    (void)height;
    return SDL2_BT601;
}
