/* Gives the game handles of its own, with one of SDL's cursors behind each where there can be one.
 */
#include "backends/layer/cursors.h"

#include "backends/layer/layer.h"

enum { BITS_PER_BYTE = 8 };

/* For an unknown handle it is the last link, which is NULL. */
static game_cursor **link_to(const SDL_Cursor *handle)
{
    game_cursor **link = &layer.cursors.first;
    while (*link && (const SDL_Cursor *)*link != handle)
        link = &(*link)->next;
    return link;
}

/* SDL would use the driver that it last had. */
static bool has_video(void)
{
    return SDL_GetCurrentVideoDriver() ||
           SDL_SetError("Cursors are not currently supported") == STATUS_OK;
}

SDL_Cursor *cursors_add(bool is_valid, SDL_Cursor *real)
{
    game_cursor *cursor = is_valid ? malloc(sizeof *cursor) : NULL;
    if (!cursor) {
        SDL_FreeCursor(real);
        return NULL;
    }
    *cursor = (game_cursor){layer.cursors.first, real};
    layer.cursors.first = cursor;
    return (SDL_Cursor *)cursor;
}

static bool is_inside(int x, int y, int64_t width, int height)
{
    return x >= 0 && y >= 0 && x < width && y < height;
}

SDL_Cursor *our_SDL_CreateCursor(const Uint8 *data, const Uint8 *mask, int width, int height,
                                 int hot_x, int hot_y)
{
    if (!has_video())
        return NULL;
    const int64_t whole_bytes = ((int64_t)width + BITS_PER_BYTE - 1) / BITS_PER_BYTE;
    return cursors_add(is_inside(hot_x, hot_y, whole_bytes * BITS_PER_BYTE, height),
                       SDL_CreateCursor(data, mask, width, height, hot_x, hot_y));
}

SDL_Cursor *our_SDL_CreateColorCursor(SDL_Surface *surface, int hot_x, int hot_y)
{
    if (!has_video())
        return NULL;
    return cursors_add(surface && is_inside(hot_x, hot_y, surface->w, surface->h),
                       SDL_CreateColorCursor(surface, hot_x, hot_y));
}

SDL_Cursor *our_SDL_CreateSystemCursor(SDL_SystemCursor shape)
{
    if (!has_video())
        return NULL;
    return cursors_add((unsigned)shape < SDL_NUM_SYSTEM_CURSORS, SDL_CreateSystemCursor(shape));
}

SDL_Cursor *our_SDL_GetDefaultCursor(void)
{
    return SDL_GetCurrentVideoDriver() ? (SDL_Cursor *)&layer.cursors.usual : NULL;
}

SDL_Cursor *our_SDL_GetCursor(void)
{
    return layer.cursors.chosen ? (SDL_Cursor *)layer.cursors.chosen : our_SDL_GetDefaultCursor();
}

sdl_void our_SDL_SetCursor(SDL_Cursor *handle)
{
    game_cursor *cursor = *link_to(handle);
    if (!cursor && handle != (SDL_Cursor *)&layer.cursors.usual)
        return SDL_SetCursor(handle); /* NULL draws it anew */
    layer.cursors.chosen = cursor;
    SDL_SetCursor(cursor && cursor->real ? cursor->real : SDL_GetDefaultCursor());
    RETURN_OK;
}

void our_SDL_FreeCursor(SDL_Cursor *handle)
{
    game_cursor **link = link_to(handle);
    game_cursor *cursor = *link;
    SDL_FreeCursor(cursor ? cursor->real : handle);
    if (!cursor)
        return;
    if (layer.cursors.chosen == cursor)
        layer.cursors.chosen = NULL;
    *link = cursor->next;
    free(cursor);
}

/* SDL frees its own with its video. */
void cursors_forget_all(void)
{
    for (game_cursor *cursor = layer.cursors.first, *next; cursor; cursor = next) {
        next = cursor->next;
        free(cursor);
    }
    SDL_zero(layer.cursors);
}
