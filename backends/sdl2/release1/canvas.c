/* Owns the canvas's pixels, and shows them through the window's real renderer. */
#include "backends/sdl2/release1/canvas.h"

#include "backends/layer/window.h"

enum { PIXEL_SIZE = 4, FORMAT = SDL_PIXELFORMAT_RGB888 };

extent canvas_size(const game_canvas *canvas)
{
    return (extent){canvas->surface->w, canvas->surface->h};
}

bool canvas_resize(game_canvas *canvas, extent size)
{
    if (canvas->surface && canvas->surface->w == size.width && canvas->surface->h == size.height)
        return true;
    if (!window_size_is_allowed(size))
        return false;
    if (!canvas->surface)
        canvas->surface = SDL_CreateRGBSurfaceWithFormatFrom(NULL, 0, 0, 0, 0, FORMAT);
    void *pixels =
        canvas->surface ? SDL_calloc((size_t)size.width * (size_t)size.height, PIXEL_SIZE) : NULL;
    if (!pixels)
        return SDL_OutOfMemory() == 0;

    SDL_free(canvas->surface->pixels);
    canvas->surface->pixels = pixels;
    canvas->surface->w = size.width;
    canvas->surface->h = size.height;
    canvas->surface->pitch = size.width * PIXEL_SIZE;
    canvas->surface->flags |= SDL_DONTFREE; /* as SDL's own window surface has it */
    SDL_SetClipRect(canvas->surface, NULL);
    if (canvas->texture)
        SDL_DestroyTexture(canvas->texture);
    canvas->texture = NULL;
    return true;
}

viewport canvas_viewport(const game_canvas *canvas, SDL_Window *window)
{
    extent points;
    SDL_GetWindowSize(window, &points.width, &points.height);
    extent pixels = points;
    if (canvas->display)
        SDL_GetRendererOutputSize(canvas->display, &pixels.width, &pixels.height);
    return viewport_fit(canvas_size(canvas), points, pixels);
}

void canvas_upload(game_canvas *canvas, SDL_Window *window)
{
    const SDL_Surface *surface = canvas->surface;
    if (!canvas->display)
        canvas->display = SDL_CreateRenderer(window, -1, 0);
    if (canvas->display && !canvas->texture)
        canvas->texture = SDL_CreateTexture(canvas->display, FORMAT, SDL_TEXTUREACCESS_STREAMING,
                                            surface->w, surface->h);
    if (canvas->texture)
        SDL_UpdateTexture(canvas->texture, NULL, surface->pixels, surface->pitch);
}

void canvas_draw(const game_canvas *canvas, SDL_Window *window)
{
    if (!canvas->texture)
        return;
    const viewport view = canvas_viewport(canvas, window);
    const SDL_Rect place = {view.x.start_pixels, view.y.start_pixels, view.x.length_pixels,
                            view.y.length_pixels};
    SDL_RenderClear(canvas->display);
    SDL_RenderCopy(canvas->display, canvas->texture, NULL, &place);
    SDL_RenderPresent(canvas->display);
}

void canvas_close_display(game_canvas *canvas)
{
    if (canvas->display)
        SDL_DestroyRenderer(canvas->display);
    canvas->display = NULL;
    canvas->texture = NULL;
}

void canvas_clear(game_canvas *canvas)
{
    if (canvas->surface) {
        SDL_free(canvas->surface->pixels);
        canvas->surface->flags &= ~(Uint32)SDL_DONTFREE;
        SDL_FreeSurface(canvas->surface);
    }
    *canvas = (game_canvas){0};
}
