/* Describes a surface as a frame, and converts it only where its format is none of ours. */
#include "backends/layer/capture.h"

#include "backends/layer/surfaces.h"

static const struct {
    pixel_format theirs;
    rp_pixel_format ours;
} formats[] = {
    {SDL_PIXELFORMAT_RGB888, RP_PIXEL_XRGB8888}, {SDL_PIXELFORMAT_ARGB8888, RP_PIXEL_XRGB8888},
    {SDL_PIXELFORMAT_RGB565, RP_PIXEL_RGB565},   {SDL_PIXELFORMAT_RGB555, RP_PIXEL_XRGB1555},
    {SDL_PIXELFORMAT_INDEX8, RP_PIXEL_INDEXED8},
};

static void describe(captured_surface *self, SDL_Surface *surface, rp_pixel_format format)
{
    const SDL_Palette *colours = surface_palette(surface);
    for (int i = 0; colours && i < colours->ncolors && i < RP_PALETTE_SIZE; i++) {
        const SDL_Color colour = colours->colors[i];
        self->palette[i] = (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    }
    self->frame =
        (rp_frame){surface->pixels, surface->w, surface->h, surface->pitch, format, self->palette};
}

bool capture_begin(captured_surface *self, rp_system *system, SDL_Surface *surface)
{
    SDL_zerop(self);
    for (size_t i = 0; i < SDL_arraysize(formats); i++) {
        if (formats[i].theirs == surface_format(surface) && surface->pixels) {
            describe(self, surface, formats[i].ours);
            return true;
        }
    }
    self->converted = surface_convert(surface, SDL_PIXELFORMAT_RGB888);
    if (self->converted)
        describe(self, self->converted, RP_PIXEL_XRGB8888);
    else
        rp_fail(system, RP_BAD_FILE, "cannot read the game's picture: %s", SDL_GetError());
    return self->converted != NULL;
}

void capture_end(captured_surface *self)
{
    SDL_FreeSurface(self->converted);
}
