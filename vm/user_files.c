/* Reads the settings file, and names the user's folders. */
#include "vm/user_files.h"

#include "common/os/file.h"
#include "common/settings.h"
#include "common/text.h"
#include "common/units.h"

#include <ini.h>

#define MAX_SETTINGS_SIZE (1 * MIB)

typedef struct settings_reader {
    const char *engine;
    string_list *settings;
} settings_reader;

static int take_setting(void *user, const char *section, const char *key, const char *value)
{
    const settings_reader *reading = user;
    rp_error error;
    return !text_same_word(section, reading->engine) ||
           settings_set(reading->settings, key, value, &error);
}

/* inih would join an indented line to the one before it. */
static void drop_indentation(buffer *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++) {
        const bool starts_line = kept == 0 || text->data[kept - 1] == '\n';
        if (!starts_line || (text->data[i] != ' ' && text->data[i] != '\t'))
            text->data[kept++] = text->data[i];
    }
    text->size = kept;
}

static bool parse_settings(const char *path, buffer *text, settings_reader *reading,
                           rp_error *error)
{
    drop_indentation(text);
    if (strlen(buffer_text(text)) != text->size || !text_is_utf8(buffer_text(text), text->size))
        return error_set(error, RP_BAD_FILE, "%s: not a text file in UTF-8", path);
    const int bad_line = ini_parse_string(buffer_text(text), take_setting, reading);
    return bad_line == 0 ||
           error_set(error, RP_BAD_FILE, "%s:%d: expected [ENGINE] or KEY = VALUE", path, bad_line);
}

bool user_read_settings(const char *home, const char *engine, string_list *settings,
                        rp_error *error)
{
    static const char name[] = "settings.ini";
    char path[PATH_SIZE];
    if (!(home ? path_join(path, home, name) : os_user_path(path, USER_CONFIG, name)) ||
        !os_exists(path))
        return true;

    buffer text = {0};
    const bool read = os_read_file(path, MAX_SETTINGS_SIZE, &text, error) &&
                      parse_settings(path, &text, &(settings_reader){engine, settings}, error);
    buffer_clear(&text);
    return read;
}

bool user_saves_folder(char out[PATH_SIZE], const char *home, const char *engine)
{
    char name[PATH_SIZE];
    if (home)
        return text_copy(out, PATH_SIZE, home);
    return path_join(name, "saves", engine) && os_user_path(out, USER_DATA, name);
}

bool user_new_recording(char out[PATH_SIZE], const char *engine, rp_error *error)
{
    for (unsigned number = 1;; number++) {
        char name[PATH_SIZE];
        text_format(name, sizeof name, "recordings/%s-%03u.rpr", engine, number);
        if (!os_user_path(out, USER_DATA, name))
            return error_set(error, RP_BAD_USAGE, "HOME is not set, so name the file with -o");
        if (!os_exists(out))
            return os_make_parents(out, error);
    }
}
