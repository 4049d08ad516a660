/* Save games: what a state function visits, in a file with a signature and a checksum. */
#include "common/hash.h"
#include "common/state.h"

#include <errno.h>

static const char signature[] = "Reprise save 1";

/* The game would take a lack of memory for a bad save, and that would not replay. */
static bool unless_out_of_memory(rp_system *system, bool done)
{
    if (!done && errno == ENOMEM)
        rp_fail(system, RP_BAD_FILE, "out of memory");
    return done;
}

bool rp_game_save(rp_system *system, const char *name, rp_state_function *function, void *user)
{
    buffer file = {0};
    rp_error error;
    errno = 0;
    put_text(&file, signature);
    bool saved = state_encode(function, user, &file, &error);
    put_u64(&file, XXH3_64bits(file.data, file.size));
    saved = saved && !file.failed && rp_file_write(system, name, file.data, file.size);
    buffer_clear(&file);
    return unless_out_of_memory(system, saved);
}

/* The table inside a save file; empty where the file is missing, damaged or no save. */
static cursor table_in(rp_bytes file)
{
    cursor in = cursor_over(file);
    const rp_bytes body = take_bytes(&in, file.size - sizeof(uint64_t));
    if (in.failed || take_u64(&in) != XXH3_64bits(body.data, body.size))
        return (cursor){0};
    in = cursor_over(body);
    return strcmp(take_text(&in, sizeof signature), signature) == 0 ? in : (cursor){0};
}

bool rp_game_load(rp_system *system, const char *name, rp_state_function *function, void *user)
{
    cursor table = table_in(rp_file_read(system, name));
    buffer before = {0};
    rp_error error;
    bool loaded = false;
    errno = 0;
    if (table.left > 0 && state_encode(function, user, &before, &error)) {
        loaded = state_decode(function, user, &table, NULL, &error);
        cursor undo = cursor_over(buffer_bytes(&before));
        if (!loaded)
            state_decode(function, user, &undo, NULL, &error);
    }
    buffer_clear(&before);
    return unless_out_of_memory(system, loaded);
}
