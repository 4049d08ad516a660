/* Save games: what a state function visits, in a file with a signature and a checksum. */
#include "common/hash.h"
#include "common/state.h"

static const char signature[] = "Reprise save 1";

/* The game would take a lack of memory for a bad save, and that would not replay. */
static void check_memory(rp_system *system, bool ran_out)
{
    if (ran_out)
        rp_fail(system, RP_BAD_FILE, "out of memory");
}

bool rp_game_save(rp_system *system, const char *name, rp_state_function *function, void *user)
{
    buffer file = {0};
    rp_error error;
    put_text(&file, signature);
    bool saved = state_encode(function, user, &file, &error);
    put_u64(&file, XXH3_64bits(file.data, file.size));
    saved = saved && !file.failed && rp_file_write(system, name, file.data, file.size);
    check_memory(system, file.failed);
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

static bool load(rp_system *system, cursor table, rp_state_function *function, void *user)
{
    rp_state state = {0};
    const bool loaded = state_load(&state, function, user, &table);
    check_memory(system, state.out_of_memory);
    state_clear(&state);
    return loaded;
}

bool rp_game_load(rp_system *system, const char *name, rp_state_function *function, void *user)
{
    const cursor table = table_in(rp_file_read(system, name));
    buffer before = {0};
    rp_error error;
    const bool can_undo = table.left > 0 && state_encode(function, user, &before, &error);
    const bool loaded = can_undo && load(system, table, function, user);
    if (can_undo && !loaded)
        load(system, cursor_over(buffer_bytes(&before)), function, user);
    check_memory(system, before.failed);
    buffer_clear(&before);
    return loaded;
}
