/* Looks for a file's contents in a message. */
#include "recorder/session/private_data.h"

#include "common/os/path.h"
#include "common/text.h"

#define QUOTES "'\"`"

enum { SHORTEST_BARE_QUOTE = 8, ENDING_SIZE = 32 };

static bool holds(const buffer *data, const char *text, size_t size)
{
    return size > 0 && data->size > 0 && memmem(data->data, data->size, text, size);
}

/* Whatever is in quotes counts, however short, unless the error is about a setting. */
static bool may_quote(const rp_error *error, const buffer *data)
{
    const char *message = error->message;
    bool is_found = false;
    for (const char *quote = message;
         error->status != RP_BAD_USAGE && !is_found && (quote = strpbrk(quote, QUOTES));) {
        quote++;
        is_found = holds(data, quote, strcspn(quote, QUOTES));
    }
    for (size_t left = strlen(message); !is_found && left >= SHORTEST_BARE_QUOTE; left--)
        is_found = holds(data, message++, SHORTEST_BARE_QUOTE);
    return is_found;
}

/* A link's own name says nothing of the file. */
static bool has_ending(const char *path, const char *endings)
{
    char real[PATH_SIZE];
    if (!endings || !os_absolute_path(real, path))
        return false;
    for (size_t size; *endings; endings += size + (endings[size] == ' ')) {
        char ending[ENDING_SIZE];
        size = strcspn(endings, " ");
        text_format(ending, sizeof ending, "%.*s", (int)size, endings);
        if (size > 0 && text_ends_with(real, ending))
            return true;
    }
    return false;
}

/* Of a message that starts with "PATH:LINE", the size of the second part. */
static int line_number_size(const char *message, const char *path)
{
    const size_t size = strlen(path);
    if (strncmp(message, path, size) != 0 || message[size] != ':')
        return 0;
    const size_t digits = strspn(message + size + 1, "0123456789");
    return digits > 0 ? (int)digits + 1 : 0;
}

void private_data_withhold(const rp_system *system, const char *endings, rp_error *error)
{
    const char *game = rp_game_path(system);
    for (size_t i = 0; game && i < system->files.known.count; i++) {
        const known_file *file = &system->files.known.items[i];
        char path[PATH_SIZE];
        if (file->kind != FILE_GAME_DATA || !file->exists || file->is_identified ||
            !path_beside(path, game, *file->name ? file->name : path_name(game)) ||
            has_ending(path, endings) || !may_quote(error, &file->bytes))
            continue;
        const rp_error given = *error;
        const int size = line_number_size(given.message, path);
        error_set(error, given.status,
                  "%s%.*s: the engine refuses to go on, and its reason is not shown, since that "
                  "may quote a file which only the recording names; --game %s shows it",
                  path, size, size > 0 ? given.message + strlen(path) : "", game);
        return;
    }
}
