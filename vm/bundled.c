/* Looks for bundled recordings beside the program, and then where they are installed. */
#include "vm/bundled.h"

#include "common/text.h"

#include <string.h>

static bool find_folder(char out[PATH_SIZE], const char *engine)
{
    /* The build leaves a link to the engines' sources beside the program. */
    char program[PATH_SIZE];
    char name[PATH_SIZE];
    if (os_program_path(program) &&
        text_format(name, sizeof name, "bundled/%s/recordings", engine) &&
        path_beside(out, program, name) && os_is_folder(out))
        return true;
    return path_join(out, PKGDATADIR "/recordings", engine);
}

void bundled_recordings(const char *engine, string_list *paths)
{
    char folder[PATH_SIZE];
    string_list entries = {0};
    rp_error error;
    if (find_folder(folder, engine))
        os_list_folder(folder, &entries, &error);
    for (size_t i = 0; i < entries.count; i++) {
        if (text_ends_with(entries.items[i], ".rpr"))
            string_list_add(paths, entries.items[i]);
    }
    string_list_clear(&entries);
}

bool bundled_is_demo(const char *path)
{
    static const char prefix[] = "demo";
    return strncmp(path_name(path), prefix, strlen(prefix)) == 0;
}
