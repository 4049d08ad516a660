/* Reads the settings file, and names the user's folders. */
#include "vm/user_files.h"

#include "common/os/file.h"
#include "common/settings.h"
#include "common/text.h"
#include "common/units.h"

#include <ini.h>
#include <strings.h>

#define SETTINGS_NAME "settings.ini"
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
    char path[PATH_SIZE];
    if (!(home ? path_join(path, home, SETTINGS_NAME)
               : os_user_path(path, USER_CONFIG, SETTINGS_NAME)) ||
        !os_exists(path))
        return true;

    buffer text = {0};
    const bool read = os_read_file(path, MAX_SETTINGS_SIZE, &text, error) &&
                      parse_settings(path, &text, &(settings_reader){engine, settings}, error);
    buffer_clear(&text);
    return read;
}

/* True where a line, past its indentation, has that word and then one of the characters. */
static bool line_starts(const char *line, const char *word, const char *followers)
{
    line += strspn(line, " \t");
    if (strncasecmp(line, word, strlen(word)) != 0)
        return false;
    line += strlen(word);
    line += strspn(line, " \t");
    return *line && strchr(followers, *line);
}

/* Leaves the user's comments and other settings as they are. */
static void revise_settings(const char *text, const char *engine, const char *key,
                            const char *assignment, buffer *out)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    bool in_section = false;
    bool written = false;
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    for (size_t size; *text; text += size + (text[size] == '\n')) {
        size = strcspn(text, "\n");
        if (line_starts(text, "", "["))
            in_section = line_starts(strchr(text, '[') + 1, engine, "]");
        if (!in_section || !line_starts(text, key, "=:"))
            put_format(out, "%.*s\n", (int)size, text);
        if (in_section && !written)
            put_format(out, "%s\n", assignment);
        written |= in_section;
    }
    if (!written)
        put_format(out, "%s[%s]\n%s\n", out->size > 0 ? "\n" : "", engine, assignment);
}

bool user_write_setting(const char *engine, const char *key, const char *value, rp_error *error)
{
    char path[PATH_SIZE];
    if (!os_user_path(path, USER_CONFIG, SETTINGS_NAME))
        return error_set(error, RP_BAD_USAGE, "HOME is not set, so settings cannot be saved");

    /* After a space, a semicolon would begin a comment. */
    char assignment[PATH_SIZE];
    text_format(assignment, sizeof assignment, "%s =%s%s", key, *value == ';' ? "" : " ", value);
    string_list readable = {0};
    buffer text = {0};
    buffer revised = {0};
    bool written = user_read_settings(NULL, engine, &readable, error) &&
                   (!os_exists(path) || os_read_file(path, MAX_SETTINGS_SIZE, &text, error));
    revise_settings(buffer_text(&text), engine, key, assignment, &revised);
    written = written && (!(revised.failed || text.failed) || error_no_memory(error)) &&
              os_make_parents(path, error) && os_write_file(path, buffer_bytes(&revised), error);
    string_list_clear(&readable);
    buffer_clear(&text);
    buffer_clear(&revised);
    return written;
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
    /* The name may come from a file, which must not choose the folder. */
    engine = path_name(engine);
    for (unsigned number = 1;; number++) {
        char name[PATH_SIZE];
        text_format(name, sizeof name, "recordings/%s-%03u.rpr", engine, number);
        if (!os_user_path(out, USER_DATA, name))
            return error_set(error, RP_BAD_USAGE, "HOME is not set, so name the file with -o");
        if (!os_exists(out))
            return os_make_parents(out, error);
    }
}
