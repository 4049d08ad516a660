/* The user's storage. That of an unmodified game is in its scratch home already. In a game with the
 * hooks, each file goes through rp_path(). */
#include "backends/layer/layer.h"

#include <limits.h>

typedef struct user_storage {
    SDL_Storage *real; /* NULL in a replay that cannot make its folder */
    char folder[PATH_MAX];
} user_storage;

static const char *path_of(const user_storage *self, const char *name)
{
    char path[PATH_MAX];
    if (SDL_snprintf(path, sizeof path, "%s%s", self->folder, name) >= PATH_MAX)
        return RP_NO_PATH;
    return layer.run.system ? rp_path(layer.run.system, path) : RP_NO_PATH;
}

static bool close_storage(void *user)
{
    user_storage *self = user;
    const bool is_closed = !self->real || SDL_CloseStorage(self->real);
    SDL_free(self);
    return is_closed;
}

/* ---- Folders, which do not travel in the recording ---- */

static bool list_folder(void *user, const char *name, SDL_EnumerateDirectoryCallback callback,
                        void *callback_user)
{
    const user_storage *self = user;
    layer_warn_unpinned("the game lists its user storage, and a replay gets the list of the "
                        "machine that it runs on");
    return SDL_EnumerateStorageDirectory(self->real, name, callback, callback_user);
}

static bool make_folder(void *user, const char *name)
{
    const user_storage *self = user;
    return layer_mode_has(RP_MODE_REPLAYING) || SDL_CreateStorageDirectory(self->real, name);
}

/* ---- Files ---- */

/* A copy has other times than its file. */
static bool describe(void *user, const char *name, SDL_PathInfo *info)
{
    const user_storage *self = user;
    const bool is_folder = self->real && SDL_GetStoragePathInfo(self->real, name, info) &&
                           info->type == SDL_PATHTYPE_DIRECTORY;
    const bool exists = is_folder || SDL_GetPathInfo(path_of(self, name), info);
    info->create_time = info->modify_time = info->access_time = 0;
    return exists;
}

static bool read_file(void *user, const char *name, void *contents, Uint64 size)
{
    SDL_IOStream *file = SDL_IOFromFile(path_of(user, name), "rb");
    if (!file)
        return false;
    const bool is_whole = SDL_ReadIO(file, contents, size) == size;
    SDL_CloseIO(file);
    return is_whole || SDL_SetError("The file is shorter than was asked for");
}

static bool write_file(void *user, const char *name, const void *contents, Uint64 size)
{
    return SDL_SaveFile(path_of(user, name), contents, size);
}

static bool remove_file(void *user, const char *name)
{
    return SDL_RemovePath(path_of(user, name));
}

static bool rename_file(void *user, const char *name, const char *new_name)
{
    const char *path = path_of(user, name);
    return SDL_RenamePath(path, path_of(user, new_name));
}

static bool copy_file(void *user, const char *name, const char *new_name)
{
    const char *path = path_of(user, name);
    return SDL_CopyFile(path, path_of(user, new_name));
}

static Uint64 room_left(void *user)
{
    (void)user;
    return SDL_MAX_UINT64;
}

static SDL_Storage *open_for_hooks(const char *maker, const char *game)
{
    static const SDL_StorageInterface calls = {.version = sizeof calls,
                                               .close = close_storage,
                                               .enumerate = list_folder,
                                               .info = describe,
                                               .read_file = read_file,
                                               .write_file = write_file,
                                               .mkdir = make_folder,
                                               .remove = remove_file,
                                               .rename = rename_file,
                                               .copy = copy_file,
                                               .space_remaining = room_left};
    user_storage *self = SDL_malloc(sizeof *self);
    if (!self)
        return NULL;
    char *folder = SDL_GetPrefPath(maker, game);
    SDL_strlcpy(self->folder, folder ? folder : "/", sizeof self->folder);
    self->real = folder ? SDL_OpenFileStorage(folder) : NULL;
    SDL_free(folder);
    SDL_Storage *storage =
        self->real || layer_mode_has(RP_MODE_REPLAYING) ? SDL_OpenStorage(&calls, self) : NULL;
    if (!storage)
        close_storage(self);
    return storage;
}

SDL_Storage *our_SDL_OpenUserStorage(const char *maker, const char *game,
                                     SDL_PropertiesID properties)
{
    if (!rp_conditions(layer.run.system)->is_unmodified)
        return open_for_hooks(maker, game);
    layer_enter_game(); /* which makes the folder */
    SDL_Storage *storage = SDL_OpenUserStorage(maker, game, properties);
    layer_leave_game();
    return storage;
}
