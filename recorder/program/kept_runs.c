/* Numbers the runs, so that their order does not depend on the machine's date. */
#include "recorder/program/kept_runs.h"

#include "common/files.h"
#include "common/os/scratch.h"
#include "common/os/time.h"
#include "common/text.h"

#include <inttypes.h>
#include <stdlib.h>

/* The random part keeps apart two programs that start at once. */
#define NAME_FORMAT "run-%08lu-%04" PRIx32 ".rpr"
static const char name_start[] = "run-";
static const char name_sample[] = "run-00000001-abcd.rpr";

/* 0 for a file that the user has put there, or has renamed to keep it. */
static unsigned long number_of(const char *path)
{
    const char *name = path_name(path);
    const bool is_ours = strlen(name) == strlen(name_sample) && text_ends_with(name, ".rpr") &&
                         strncmp(name, name_start, strlen(name_start)) == 0;
    return is_ours ? strtoul(name + strlen(name_start), NULL, 10) : 0;
}

/* Returns the highest number. */
static unsigned long remove_all_but(const string_list *paths, uint32_t count)
{
    unsigned long highest = 0;
    for (size_t i = paths->count; i-- > 0;) {
        const unsigned long number = number_of(paths->items[i]);
        if (number > highest)
            highest = number;
        if (number > 0 && count > 0)
            count--;
        else if (number > 0)
            os_remove_file(paths->items[i]);
    }
    return highest;
}

bool kept_runs_make_room(char out[PATH_SIZE], const char *game, uint32_t count, rp_error *error)
{
    char name[PATH_SIZE];
    char folder[PATH_SIZE];
    if (!file_name_is_safe(game) || !text_format(name, sizeof name, "runs/%s/", game) ||
        !os_user_path(folder, USER_DATA, name))
        return error_set(error, RP_BAD_FILE, "there is no folder for the runs of %s", game);

    string_list paths = {0};
    const bool listed = os_make_parents(folder, error) && os_list_folder(folder, &paths, error);
    if (listed)
        text_format(out, PATH_SIZE, "%s" NAME_FORMAT, folder, remove_all_but(&paths, count - 1) + 1,
                    os_entropy() & UINT16_MAX);
    string_list_clear(&paths);
    return listed;
}
