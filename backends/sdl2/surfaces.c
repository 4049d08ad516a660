/* Surfaces in SDL2. */
#include "backends/layer/surfaces.h"

pixel_format surface_format(const SDL_Surface *surface)
{
    return surface->format->format;
}

const SDL_Palette *surface_palette(SDL_Surface *surface)
{
    return surface->format->palette;
}

SDL_Surface *surface_create(int width, int height, pixel_format format)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
}

SDL_Surface *surface_create_over(void *pixels, int pitch, int width, int height,
                                 pixel_format format)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 0, pitch, format);
}

SDL_Surface *surface_convert(SDL_Surface *surface, pixel_format format)
{
    return SDL_ConvertSurfaceFormat(surface, format, 0);
}

void surface_stretch(SDL_Surface *from, SDL_Surface *to)
{
    SDL_BlitScaled(from, NULL, to, NULL);
}

void surface_protect(SDL_Surface *surface, bool is_protected)
{
    surface->flags =
        is_protected ? surface->flags | SDL_DONTFREE : surface->flags & ~(Uint32)SDL_DONTFREE;
}

uint64_t real_yuv_conversion(int width, int height)
{
    return SDL_GetYUVConversionModeForResolution(width, height);
}
