/* Reads the settings file, and names the user's folders. */
#include "vm/user_files.h"

#include "common/lines.h"
#include "common/os/file.h"
#include "common/settings.h"
#include "common/spaces.h"
#include "common/text.h"

#include <ini.h>
#include <strings.h>

#define SETTINGS_NAME "settings.ini"
#define MAX_SETTINGS_SIZE (1 * MIB)

/* inih would take the rest of a longer line for the next one. */
enum { MAX_SETTING_LINE_SIZE = INI_MAX_LINE - 3 };

typedef struct settings_reader {
    const char *engine;
    string_list *settings;
    rp_error *error;
    bool failed;
} settings_reader;

/* True where a text has that word and then one of the characters, or its end, past any spaces. */
static bool starts_with(const char *text, const char *start, const char *followers)
{
    text = spaces_skip(text);
    if (strncasecmp(text, start, strlen(start)) != 0)
        return false;
    text += strlen(start);
    return strchr(followers, *spaces_skip(text)) != NULL;
}

static int accept_setting(void *user, const char *section, const char *key, const char *value)
{
    (void)user, (void)value;
    return *section && *key;
}

static bool is_quoted(const char *value, size_t size)
{
    return size >= 2 && strchr("\"'", *value) && value[size - 1] == *value;
}

/* inih takes a ';' for a comment only after an ordinary space. */
static size_t size_before_comment(const char *value)
{
    for (const char *mark = value; (mark = strchr(mark, ';')); mark++) {
        const size_t size = spaces_trimmed_size(value, (size_t)(mark - value));
        if (value + size < mark)
            return size;
    }
    return spaces_trimmed_size(value, strlen(value));
}

/* Takes off the quotes, and the invisible spaces that inih has left. */
static void copy_bare_value(char out[INI_MAX_LINE], const char *value)
{
    const char *start = spaces_skip(value);
    size_t size = strlen(start);
    if (!is_quoted(start, size)) {
        const char *end = value + size_before_comment(value);
        size = end > start ? (size_t)(end - start) : 0;
    }
    const bool quoted = is_quoted(start, size);
    text_format(out, INI_MAX_LINE, "%.*s", (int)size - 2 * quoted, start + quoted);
}

static int take_setting(void *user, const char *section, const char *key, const char *value)
{
    settings_reader *reading = user;
    if (reading->failed || !starts_with(section, reading->engine, ""))
        return true;
    char name[INI_MAX_LINE];
    char bare[INI_MAX_LINE];
    text_format(name, sizeof name, "%.*s", (int)spaces_trimmed_size(key, strlen(key)), key);
    copy_bare_value(bare, value);
    reading->failed = !settings_check_typed_key(name, strlen(name), reading->error) ||
                      !settings_set(reading->settings, name, bare, reading->error);
    return !reading->failed;
}

/* Gives inih each line at its number, with one kind of line break, and without the indentation
 * that would join it to the line before. */
static bool tidy_lines(const char *path, rp_bytes text, buffer *out, rp_error *error)
{
    line_reader in;
    lines_open(&in, path, text, error);
    for (size_t number = 1; lines_next(&in);) {
        lines_widen_blanks(&in);
        const size_t size =
            !lines_has_more(&in) || *in.next == ';' ? 0 : (size_t)(in.end - in.next);
        if (size > MAX_SETTING_LINE_SIZE)
            lines_fail(&in, "the line is too long; expected at most %d bytes",
                       MAX_SETTING_LINE_SIZE);
        else if (!text_is_utf8(in.next, size))
            lines_fail(&in, "this is not UTF-8; expected text saved as UTF-8");
        for (; number < in.number; number++)
            put_u8(out, '\n');
        put_bytes(out, in.next, size);
    }
    lines_close(&in);
    buffer_text(out);
    return !in.failed && (!out->failed || error_no_memory(error));
}

static bool parse_settings(const char *path, const char *text, settings_reader *reading)
{
    int bad_line = ini_parse_string(text, accept_setting, NULL);
    if (bad_line != 0)
        return error_set(reading->error, RP_BAD_FILE,
                         "%s:%d: expected [ENGINE], or KEY = VALUE below that", path, bad_line);
    bad_line = ini_parse_string(text, take_setting, reading);
    if (bad_line == 0)
        return true;
    reading->error->status = RP_BAD_FILE;
    return error_prefix(reading->error, "%s:%d: ", path, bad_line);
}

/* Leaves the file's bytes in `text`: none where there is no such file. */
static bool read_settings(const char *path, buffer *text, settings_reader *reading)
{
    buffer tidy = {0};
    const bool read =
        !os_exists(path) || (os_read_file(path, MAX_SETTINGS_SIZE, text, reading->error) &&
                             tidy_lines(path, buffer_bytes(text), &tidy, reading->error) &&
                             parse_settings(path, buffer_text(&tidy), reading));
    buffer_clear(&tidy);
    return read;
}

bool user_read_settings(const char *home, const char *engine, string_list *settings,
                        rp_error *error)
{
    char path[PATH_SIZE];
    if (!(home ? path_join(path, home, SETTINGS_NAME)
               : os_user_path(path, USER_CONFIG, SETTINGS_NAME)))
        return true;
    buffer text = {0};
    const bool read =
        read_settings(path, &text, &(settings_reader){engine, settings, .error = error});
    buffer_clear(&text);
    return read;
}

/* Puts the assignment below the engine's heading, and leaves all lines but the key's as they are.
 */
static void revise_settings(const char *text, const char *engine, const char *key,
                            const char *assignment, buffer *out)
{
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    bool in_section = false;
    bool written = false;
    for (size_t size, end; *text; text += end) {
        size = strcspn(text, "\r\n");
        end = size + (strncmp(text + size, "\r\n", 2) == 0 ? 2 : text[size] != '\0');
        const char *line = spaces_skip(text); /* a byte-order mark is one too */
        if (*line == '[')
            in_section = starts_with(line + 1, engine, "]");
        if (!in_section || !starts_with(line, key, "=:"))
            put_format(out, "%.*s%s", (int)end, text, end > size ? "" : newline);
        if (in_section && !written)
            put_format(out, "%s%s", assignment, newline);
        written |= in_section;
    }
    if (!written)
        put_format(out, "%s[%s]%s%s%s", out->size > 0 ? newline : "", engine, newline, assignment,
                   newline);
}

bool user_write_setting(const char *engine, const char *key, const char *value, rp_error *error)
{
    char path[PATH_SIZE];
    if (!os_user_path(path, USER_CONFIG, SETTINGS_NAME))
        return error_set(error, RP_BAD_USAGE, "HOME is not set, so settings cannot be saved");

    char assignment[PATH_SIZE];
    const char *quote = strpbrk(value, "#;") ? "\"" : ""; /* or it would begin a comment */
    text_format(assignment, sizeof assignment, "%s = %s%s%s", key, quote, value, quote);
    string_list readable = {0};
    buffer text = {0};
    buffer revised = {0};
    bool written =
        read_settings(path, &text, &(settings_reader){engine, &readable, .error = error});
    if (written)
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

static bool find_free_name(char out[PATH_SIZE], const char *engine, bool takes_it, rp_error *error)
{
    /* The name may come from a file, which must not choose the folder. */
    engine = path_name(engine);
    for (unsigned number = 1;; number++) {
        char name[PATH_SIZE];
        text_format(name, sizeof name, "recordings/%s-%03u.rpr", engine, number);
        if (!os_user_path(out, USER_DATA, name))
            return error_set(error, RP_BAD_USAGE, "HOME is not set, so name the file with -o");
        if (os_exists(out))
            continue;
        if (!os_make_parents(out, error))
            return false;
        if (!takes_it || os_reserve_name(out))
            return true;
    }
}

bool user_new_recording(char out[PATH_SIZE], const char *engine, rp_error *error)
{
    return find_free_name(out, engine, true, error);
}

bool user_next_recording(char out[PATH_SIZE], const char *engine, rp_error *error)
{
    return find_free_name(out, engine, false, error);
}
