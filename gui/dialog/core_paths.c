/* One small file for each core, named after it. */
#include "gui/dialog/core_paths.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/text.h"

static bool place_of(char out[PATH_SIZE], const char *name)
{
    char below[PATH_SIZE];
    return path_join(below, "cores", path_name(name)) && os_user_path(out, USER_CONFIG, below);
}

bool core_path_store(const char *name, const char *path, rp_error *error)
{
    char place[PATH_SIZE];
    if (!place_of(place, name))
        return error_set(error, RP_BAD_USAGE, "HOME is not set, so settings cannot be saved");
    if (*path)
        return os_make_parents(place, error) &&
               os_write_file(place, (rp_bytes){(const uint8_t *)path, strlen(path)}, error);
    const int cause = os_exists(place) ? os_remove_file(place) : 0;
    return cause == 0 || error_from_errno(error, place, "delete", cause);
}

const char *core_path_load(const char *name, char out[PATH_SIZE])
{
    char place[PATH_SIZE];
    buffer text = {0};
    rp_error error;
    const bool is_kept = place_of(place, name) && os_is_file(place) &&
                         os_read_file(place, PATH_SIZE, &text, &error) &&
                         os_is_file(buffer_text(&text));
    text_copy(out, PATH_SIZE, is_kept ? buffer_text(&text) : "");
    buffer_clear(&text);
    return out;
}
