/* A clipboard of the game's own, whatever the desktop's holds. */
#include "backends/layer/layer.h"

int our_SDL_SetClipboardText(const char *text)
{
    SDL_free(layer.own.clipboard);
    layer.own.clipboard = SDL_strdup(text ? text : "");
    return layer.own.clipboard ? 0 : SDL_OutOfMemory();
}

char *our_SDL_GetClipboardText(void)
{
    return SDL_strdup(layer.own.clipboard ? layer.own.clipboard : "");
}

SDL_bool our_SDL_HasClipboardText(void)
{
    return layer.own.clipboard && *layer.own.clipboard;
}
