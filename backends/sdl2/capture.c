/* Describes a surface as a frame, and converts it only where its format is none of ours. */
#include "backends/sdl2/capture.h"

static const struct {
    Uint32 theirs;
    rp_pixel_format ours;
} formats[] = {
    {SDL_PIXELFORMAT_RGB888, RP_PIXEL_XRGB8888}, {SDL_PIXELFORMAT_ARGB8888, RP_PIXEL_XRGB8888},
    {SDL_PIXELFORMAT_RGB565, RP_PIXEL_RGB565},   {SDL_PIXELFORMAT_RGB555, RP_PIXEL_XRGB1555},
    {SDL_PIXELFORMAT_INDEX8, RP_PIXEL_INDEXED8},
};

static void present_as(rp_system *system, const SDL_Surface *surface, rp_pixel_format format)
{
    uint32_t palette[RP_PALETTE_SIZE] = {0};
    const SDL_Palette *colours = surface->format->palette;
    for (int i = 0; colours && i < colours->ncolors && i < RP_PALETTE_SIZE; i++) {
        const SDL_Color colour = colours->colors[i];
        palette[i] = (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    }
    rp_present(system, &(rp_frame){surface->pixels, surface->w, surface->h, surface->pitch, format,
                                   palette});
}

void capture_present(rp_system *system, SDL_Surface *surface)
{
    if (!surface) {
        rp_present(system, NULL);
        return;
    }
    for (size_t i = 0; i < SDL_arraysize(formats); i++) {
        if (formats[i].theirs == surface->format->format && surface->pixels) {
            present_as(system, surface, formats[i].ours);
            return;
        }
    }
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB888, 0);
    if (converted)
        present_as(system, converted, RP_PIXEL_XRGB8888);
    else
        rp_fail(system, RP_BAD_FILE, "cannot read the game's picture: %s", SDL_GetError());
    SDL_FreeSurface(converted);
}
