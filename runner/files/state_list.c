/* Writes and reads the lines, and moves their paths along with their folders. */
#include "runner/files/state_list.h"

#include "common/hash.h"
#include "common/os/executable.h"
#include "common/os/file.h"
#include "common/text.h"

#include <inttypes.h>
#include <stdlib.h>

#define MAX_HASHED_SIZE (256 * MIB)
#define HASHED_AT_ONCE (64 * KIB)

enum { OCTAL = 8, DECIMAL = 10, HEXADECIMAL = 16, LINE_SIZE = PATH_SIZE + 128 };
enum { ROLE_COUNT = PATH_IN_HOME + 1 };

/* The lines of the base folders have the same form. */
static const char *const roles[ROLE_COUNT + BASE_COUNT] = {[PATH_READ] = "read",
                                                           [PATH_CHANGED] = "changed",
                                                           [PATH_DENIED] = "denied",
                                                           [PATH_IN_HOME] = "home",
                                                           [ROLE_COUNT + BASE_WORK] = "work",
                                                           [ROLE_COUNT + BASE_PROGRAM] = "program"};

void base_folders_find(base_folders *out, const char *program)
{
    char found[PATH_SIZE];
    char *folder = out->paths[BASE_PROGRAM];
    if (!os_absolute_path(out->paths[BASE_WORK], "."))
        out->paths[BASE_WORK][0] = '\0';
    if (os_find_program(found, program) && os_absolute_path(folder, found))
        *strrchr(folder, '/') = '\0';
    else
        *folder = '\0';
}

/* Returns the index of its role, or -1. */
static int take_line(cursor *list, listed_state *state)
{
    const uint8_t *end = memchr(list->next, '\n', list->left);
    const rp_bytes bytes = take_bytes(list, end ? (size_t)(end - list->next) + 1 : list->left);
    char line[LINE_SIZE];
    if (!end || !text_format(line, sizeof line, "%.*s", (int)bytes.size - 1, bytes.data))
        return -1;
    char *rest = line + strcspn(line, " ");
    const size_t role_length = (size_t)(rest - line);
    state->time_ns = strtoll(rest, &rest, DECIMAL);
    state->mode = (uint32_t)strtoul(rest, &rest, OCTAL);
    state->hash = strtoull(rest, &rest, HEXADECIMAL);
    if (*rest != ' ' || !text_copy(state->path, sizeof state->path, rest + 1))
        return -1;
    line[role_length] = '\0';
    for (int role = 0; role < (int)COUNT_OF(roles); role++) {
        if (strcmp(line, roles[role]) == 0)
            return role == PATH_CHANGED && !embedded_name_is_valid(FILE_OUTSIDE, state->path)
                       ? -1
                       : role;
    }
    return -1;
}

bool state_list_take(cursor *list, listed_state *state)
{
    while (list->left > 0) {
        const int role = take_line(list, state);
        state->role = (path_role)role;
        if (role >= 0 && role < ROLE_COUNT)
            return true;
    }
    return false;
}

static bool check_list(state_lists *lists, const buffer *text, file_kind kind, const char *path,
                       rp_error *error)
{
    cursor list = cursor_over(buffer_bytes(text));
    listed_state state;
    for (size_t line = 1; list.left > 0; line++) {
        const int role = take_line(&list, &state);
        if (role < 0 || line > MAX_PATH_NOTES + BASE_COUNT)
            return error_set(error, RP_BAD_FILE,
                             "%s: line %zu of its %s is malformed; expected a role, three numbers "
                             "and a path",
                             path, line, file_kind_name(kind));
        if (role >= ROLE_COUNT)
            text_copy(lists->then.paths[role - ROLE_COUNT], PATH_SIZE, state.path);
    }
    return !text->failed || error_no_memory(error);
}

bool state_lists_read(state_lists *lists, file_finder *finder, const recording *from,
                      const char *program, rp_error *error)
{
    *lists = (state_lists){0};
    base_folders_find(&lists->now, program);
    file_finder_read(finder, from, FILE_STATES, STATE_LIST_NAME, &lists->changed);
    file_finder_read(finder, from, FILE_READ_LIST, STATE_LIST_NAME, &lists->read);
    return check_list(lists, &lists->changed, FILE_STATES, from->medium.path, error) &&
           check_list(lists, &lists->read, FILE_READ_LIST, from->medium.path, error);
}

void state_lists_clear(state_lists *lists)
{
    buffer_clear(&lists->changed);
    buffer_clear(&lists->read);
}

/* Nothing says by which of these the game came to the path. A relative one is a script's. */
bool state_lists_place(const state_lists *lists, const char *path, size_t *number,
                       char out[PATH_SIZE])
{
    while (*number < BASE_COUNT) {
        const char *then = lists->then.paths[*number];
        const char *now = lists->now.paths[(*number)++];
        const char *rest = path_below(path, then);
        if (rest && *now && strcmp(then, now) != 0 &&
            text_format(out, PATH_SIZE, "%s%s", now[1] || !*rest ? now : "", rest))
            return true;
    }
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    return (*number)++ == BASE_COUNT && path_join(out, lists->now.paths[BASE_WORK], path);
}

static void put_line(buffer *list, size_t role, const listed_state *state, const char *path)
{
    if (!strchr(path, '\n'))
        put_format(list, "%s %" PRId64 " %" PRIo32 " %" PRIx64 " %s\n", roles[role], state->time_ns,
                   state->mode, state->hash, path);
}

void state_list_put(buffer *list, const listed_state *state)
{
    put_line(list, state->role, state, state->path);
}

void state_list_put_bases(buffer *list, const base_folders *bases)
{
    static const listed_state none;
    for (size_t base = 0; base < BASE_COUNT; base++)
        put_line(list, ROLE_COUNT + base, &none, bases->paths[base]);
}

uint64_t state_hash_of(const char *path)
{
    rp_error error;
    struct stat status;
    const int descriptor =
        lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? os_open_input(path, &error) : -1;
    if (descriptor < 0)
        return 0;
    uint8_t piece[HASHED_AT_ONCE];
    uint64_t hash = (uint64_t)status.st_size;
    int64_t size;
    for (uint64_t offset = 0; offset < MAX_HASHED_SIZE &&
                              (size = os_read_at(descriptor, piece, sizeof piece, offset)) > 0;
         offset += (uint64_t)size)
        hash = XXH3_64bits_withSeed(piece, (size_t)size, hash);
    os_close(descriptor);
    return hash;
}
