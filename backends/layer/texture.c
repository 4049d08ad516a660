/* Keeps the lists. A game may use a texture's own pointer for user data, so ours are in a tree. */
#include "backends/layer/texture.h"

#include <search.h>

game_renderer *renderer_of(const SDL_Renderer *handle)
{
    game_renderer *renderer = layer.renderers;
    while (renderer && renderer->handle != handle)
        renderer = renderer->next;
    return renderer;
}

/* SDL may have destroyed an earlier one at this address, along with its window. */
game_renderer *renderer_add(const game_renderer *made)
{
    if (renderer_of(made->handle))
        renderer_forget(renderer_of(made->handle));
    game_renderer *renderer = malloc(sizeof *renderer);
    if (!renderer)
        return NULL;
    *renderer = *made;
    renderer->next = layer.renderers;
    return layer.renderers = renderer->window->renderer = renderer;
}

static int compare_handles(const void *first, const void *second)
{
    const uintptr_t one = (uintptr_t) * (SDL_Texture *const *)first;
    const uintptr_t other = (uintptr_t) * (SDL_Texture *const *)second;
    return (one > other) - (one < other);
}

/* The newest renderer comes first, and so wins over one whose textures are gone. */
game_texture *texture_of(const SDL_Texture *handle)
{
    for (game_renderer *renderer = layer.renderers; renderer; renderer = renderer->next) {
        game_texture *const *found = tfind(&handle, &renderer->textures, compare_handles);
        if (found)
            return *found;
    }
    return NULL;
}

game_texture *texture_for(const game_renderer *renderer, const SDL_Texture *handle)
{
    game_texture *texture = texture_of(handle);
    return texture && texture->renderer == renderer ? texture : NULL;
}

game_texture *texture_add(const game_texture *made)
{
    game_texture *texture = malloc(sizeof *texture);
    if (!texture)
        return NULL;
    *texture = *made;
    if (tsearch(texture, &made->renderer->textures, compare_handles))
        return texture;
    free(texture);
    return NULL;
}

static void free_texture(void *item)
{
    game_texture *texture = item;
    SDL_FreeSurface(texture->locked_surface);
    texture_copy_close(&texture->copy);
    free(texture);
}

void texture_forget(game_texture *texture)
{
    game_renderer *renderer = texture->renderer;
    if (renderer->target == texture)
        renderer->target = NULL;
    tdelete(texture, &renderer->textures, compare_handles);
    free_texture(texture);
}

void renderer_forget(game_renderer *renderer)
{
    game_renderer **link = &layer.renderers;
    while (*link != renderer)
        link = &(*link)->next;
    *link = renderer->next;
    if (renderer->window)
        renderer->window->renderer = NULL;
    tdestroy(renderer->textures, free_texture);
    free(renderer);
}

void renderer_forget_all(void)
{
    while (layer.renderers)
        renderer_forget(layer.renderers);
}

uint64_t texture_digest(game_texture *texture)
{
    return texture->copy.pixels ? texture_copy_digest(&texture->copy) : texture->digest;
}

bool blend_mode_is_custom(SDL_BlendMode mode)
{
#ifdef REPRISE_SDL3
    if (mode == SDL_BLENDMODE_BLEND_PREMULTIPLIED || mode == SDL_BLENDMODE_ADD_PREMULTIPLIED)
        return false;
#endif
    return mode != SDL_BLENDMODE_NONE && mode != SDL_BLENDMODE_BLEND && mode != SDL_BLENDMODE_ADD &&
           mode != SDL_BLENDMODE_MOD && mode != SDL_BLENDMODE_MUL;
}

bool renderer_has_blend_mode(const game_renderer *renderer, SDL_BlendMode mode)
{
    return !blend_mode_is_custom(mode) ||
           (mode != SDL_BLENDMODE_INVALID && !(renderer->info.flags & RENDERER_SOFTWARE));
}
