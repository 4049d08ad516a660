/* Scenes about the ways to draw that SDL2 lacks. */
#include "test/backends/sdl3/game.h"

static int number_count;

/* The argument says which of the numbers is to be another. */
static float n(float usual)
{
    return number_count++ == argument ? usual + 1 : usual;
}

static void draw_with_sdl_3_4(SDL_Texture *texture)
{
#if SDL_VERSION_ATLEAST(3, 4, 0)
    const SDL_Vertex corners[] = {{{0, 0}, {1, 1, 1, 1}, {0, 0}},
                                  {{50, 0}, {1, 1, 1, 1}, {2, 0}},
                                  {{0, 50}, {1, 1, 1, 1}, {0, 2}}};
    SDL_RenderTexture9GridTiled(renderer, texture, NULL, 2, 2, 2, 2, 1, NULL, n(1));
    SDL_SetRenderTextureAddressMode(renderer, (SDL_TextureAddressMode)n(1),
                                    SDL_TEXTURE_ADDRESS_WRAP);
    SDL_RenderGeometry(renderer, texture, corners, 3, NULL, 0);

    SDL_Texture *indexed =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_INDEX8, SDL_TEXTUREACCESS_STATIC, 4, 4);
    SDL_Palette *palette = SDL_CreatePalette(2);
    SDL_SetTexturePalette(indexed, palette);
    SDL_SetPaletteColors(palette, &(SDL_Color){(Uint8)n(9), 0, 0, 255}, 0, 1);
    SDL_DestroyPalette(palette);
    SDL_RenderTexture(renderer, indexed, NULL, NULL);

    SDL_Surface *surface = SDL_CreateSurface(4, 4, SDL_PIXELFORMAT_INDEX8);
    SDL_CreateSurfacePalette(surface);
    indexed = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_DestroySurface(surface);
    SDL_SetPaletteColors(SDL_GetTexturePalette(indexed), &(SDL_Color){(Uint8)n(9), 0, 0, 255}, 0,
                         1);
    SDL_RenderTexture(renderer, indexed, NULL, NULL);
#else
    (void)texture;
#endif
}

static void draw_everything(void)
{
    const SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetNumberProperty(properties, SDL_PROP_TEXTURE_CREATE_WIDTH_NUMBER, 8);
    SDL_SetNumberProperty(properties, SDL_PROP_TEXTURE_CREATE_HEIGHT_NUMBER, 8);
    SDL_Texture *texture = SDL_CreateTextureWithProperties(renderer, properties);
    SDL_UpdateTexture(texture, &(SDL_Rect){0, 0, 1, 1}, &(Uint32){(Uint32)n(5)}, 4);
    SDL_SetTextureAlphaModFloat(texture, n(5000) / 10000);
    SDL_SetRenderDrawColorFloat(renderer, n(5000) / 10000, 0, 0, 1);
    SDL_SetRenderColorScale(renderer, n(1));
    SDL_SetRenderLogicalPresentation(renderer, 100, 50, (SDL_RendererLogicalPresentation)n(1));

    SDL_RenderTexture(renderer, texture, &(SDL_FRect){n(1) / 4, 0, 4, 4}, NULL);
    SDL_RenderTextureTiled(renderer, texture, NULL, n(1), &(SDL_FRect){n(0), 0, 20, 20});
    SDL_RenderTexture9Grid(renderer, texture, NULL, n(1), n(1), n(1), n(1), n(1), NULL);
    SDL_RenderTextureAffine(renderer, texture, NULL, &(SDL_FPoint){n(0), 0}, &(SDL_FPoint){n(9), 0},
                            &(SDL_FPoint){0, n(9)});
    SDL_RenderDebugText(renderer, n(0), 0, n(0) > 0 ? "other" : "text");
    SDL_RenderDebugTextFormat(renderer, 0, n(10), "%.1f%%s", (double)n(1));
    SDL_Surface *surface = SDL_CreateSurface(4, 4, SDL_PIXELFORMAT_XRGB8888);
    SDL_SetSurfaceColorspace(surface, n(0) > 0 ? SDL_COLORSPACE_SRGB_LINEAR : SDL_COLORSPACE_SRGB);
    SDL_RenderTexture(renderer, SDL_CreateTextureFromSurface(renderer, surface), NULL, NULL);
    SDL_DestroySurface(surface);
    draw_with_sdl_3_4(texture);
    show("%d numbers", number_count);
}

static void write_text(void)
{
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    if (argument > 0)
        SDL_RenderDebugTextFormat(renderer, 10, 10, "%d%s", argument, "%d");
    else
        SDL_RenderDebugText(renderer, 10, 10, "7%d");
}

static SDL_Texture *dot(SDL_Renderer *owner, float colour)
{
    SDL_Texture *texture =
        SDL_CreateTexture(owner, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STATIC, 1, 1);
    SDL_UpdateTexture(texture, NULL, &(Uint32){(Uint32)colour}, 4);
    return texture;
}

/* New textures get the addresses of those that went with their window. */
static void outlive_others(void)
{
    SDL_Window *second;
    SDL_Renderer *its_renderer;
    SDL_CreateWindowAndRenderer("second", 8, 8, SDL_WINDOW_TRANSPARENT, &second, &its_renderer);
    SDL_Surface *shape = SDL_CreateSurface((int)n(8), 8, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowShape(second, shape);
    SDL_DestroySurface(shape);
    SDL_RenderPresent(its_renderer);
    for (int i = 0; i < 8; i++)
        dot(its_renderer, 0);
    SDL_DestroyWindow(second);
    for (int i = 0; i < 3; i++)
        SDL_RenderTexture(renderer, dot(renderer, n(7)), NULL, NULL);
    SDL_DestroyRenderer(its_renderer);

    SDL_Texture *counted = dot(renderer, n(7));
    counted->refcount++;
    SDL_DestroyTexture(counted);
    SDL_RenderTexture(renderer, counted, NULL, NULL);
    show("%d numbers", number_count);
}

static void read_back(void)
{
    SDL_Surface *planes = SDL_CreateSurface(4, 4, SDL_PIXELFORMAT_NV12);
    SDL_memset((Uint8 *)planes->pixels + 16, argument > 0 ? 200 : 0, 8);
    SDL_RenderTexture(renderer, SDL_CreateTextureFromSurface(renderer, planes), NULL, NULL);
    SDL_DestroySurface(planes);
    SDL_SetRenderDrawColor(renderer, 1, 2, 3, 4);
    SDL_RenderFillRect(renderer, &(SDL_FRect){0, 0, 2, 2});
    SDL_Surface *read = SDL_RenderReadPixels(renderer, NULL);
    const Uint8 *bytes = read->pixels;
    show("%d %d %d %d", bytes[0], bytes[1], bytes[2], bytes[3]);
    SDL_DestroySurface(read);
}

const scene drawing_scenes[] = {
    {"everything", draw_everything},
    {"text", write_text},
    {"outlive", outlive_others},
    {"read", read_back},
    {0},
};
