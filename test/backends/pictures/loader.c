/* A library in the manner of SDL_image: it makes a texture with calls of its own. */
#include "test/support/either_sdl.h"

SDL_Texture *load_sprite(SDL_Renderer *renderer, Uint32 colour)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 4, 4, 0, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(surface, NULL, colour);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}
