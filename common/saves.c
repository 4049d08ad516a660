/* Save games: what a state function visits, in a file with a signature and a checksum. */
#include "common/hash.h"
#include "common/state.h"

static const char signature[] = "Reprise save 1";

bool rp_game_save(rp_system *system, const char *name, rp_state_function *function, void *user)
{
    buffer file = {0};
    rp_error error;
    put_text(&file, signature);
    bool saved = state_encode(function, user, &file, &error);
    put_u64(&file, XXH3_64bits(file.data, file.size));
    saved = saved && !file.failed && rp_file_write(system, name, file.data, file.size);
    buffer_clear(&file);
    return saved;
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
    if (table.left > 0 && state_encode(function, user, &before, &error)) {
        loaded = state_decode(function, user, &table, NULL, &error);
        cursor undo = cursor_over(buffer_bytes(&before));
        if (!loaded)
            state_decode(function, user, &undo, NULL, &error);
    }
    buffer_clear(&before);
    return loaded;
}
