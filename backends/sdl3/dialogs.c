/* The desktop's own dialogs and its tray, whose answers are not recorded. The game gets what it
 * would get on a desktop without them, so that its replay does the same. */
#include "backends/layer/layer.h"

static void refuse(SDL_DialogFileCallback callback, void *user)
{
    layer_warn_unpinned("a file dialog cannot be recorded, so the game is told that there is none");
    SDL_SetError("File dialogs are not supported while Reprise records or replays");
    if (!callback)
        return;
    layer_enter_game();
    callback(user, NULL, -1);
    layer_leave_game();
}

void our_SDL_ShowOpenFileDialog(SDL_DialogFileCallback callback, void *user, SDL_Window *window,
                                const SDL_DialogFileFilter *filters, int filter_count,
                                const char *place, bool allows_many)
{
    (void)allows_many;
    our_SDL_ShowSaveFileDialog(callback, user, window, filters, filter_count, place);
}

void our_SDL_ShowSaveFileDialog(SDL_DialogFileCallback callback, void *user, SDL_Window *window,
                                const SDL_DialogFileFilter *filters, int filter_count,
                                const char *place)
{
    (void)filters;
    (void)filter_count;
    our_SDL_ShowOpenFolderDialog(callback, user, window, place, false);
}

void our_SDL_ShowOpenFolderDialog(SDL_DialogFileCallback callback, void *user, SDL_Window *window,
                                  const char *place, bool allows_many)
{
    (void)window;
    (void)place;
    (void)allows_many;
    refuse(callback, user);
}

void our_SDL_ShowFileDialogWithProperties(SDL_FileDialogType type, SDL_DialogFileCallback callback,
                                          void *user, SDL_PropertiesID properties)
{
    (void)type;
    (void)properties;
    refuse(callback, user);
}

SDL_Tray *our_SDL_CreateTray(SDL_Surface *icon, const char *tooltip)
{
    (void)icon;
    (void)tooltip;
    layer_warn_unpinned("an icon in the tray cannot be recorded, so SDL_CreateTray() fails");
    SDL_Unsupported();
    return NULL;
}
