/* A game describes its state once, in one function that visits named fields:
 *
 *     static void visit(void *user, rp_state *state)
 *     {
 *         struct game *game = user;
 *         rp_state_range(state, "room", &game->room, 0, ROOM_COUNT - 1);
 *         rp_state_begin_group(state, "player");
 *         rp_state_i32(state, "x", &game->player.x);                    // player.x
 *         rp_state_end(state);
 *         game->count = rp_state_begin_list(state, "cars", game->count, MAX_CARS);
 *         for (size_t i = 0; i < game->count; i++)
 *             rp_state_i32(state, "speed", &game->cars[i].speed);       // cars[i].speed
 *         rp_state_end(state);
 *     }
 *
 * That function serves the `state` check, keyframes, save games, `expect` lines and failure
 * messages. It both reads and writes, so it must do nothing else to the game. Fields are matched
 * by name: adding some, reordering them or widening an integer breaks no recording and no save. */
#ifndef REPRISE_STATE_H
#define REPRISE_STATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rp_state rp_state;
typedef void rp_state_function(void *user, rp_state *state);

typedef enum rp_type {
    RP_BOOL,
    RP_I8,
    RP_U8,
    RP_I16,
    RP_U16,
    RP_I32,
    RP_U32,
    RP_I64,
    RP_U64,
    RP_FLOAT,
    RP_DOUBLE
} rp_type;

/* One value. Names are copied; keep them free of spaces and brackets. A field that is missing
 * from what is being loaded keeps its value. */
void rp_state_value(rp_state *state, const char *name, rp_type type, void *value);

/* The same, with the type checked by the compiler. */
void rp_state_bool(rp_state *state, const char *name, bool *value);
void rp_state_i32(rp_state *state, const char *name, int32_t *value);
void rp_state_u32(rp_state *state, const char *name, uint32_t *value);
void rp_state_i64(rp_state *state, const char *name, int64_t *value);
void rp_state_u64(rp_state *state, const char *name, uint64_t *value);

/* An index or an enumeration. What is loaded comes from a file and may be anything: a value
 * outside low to high, both included, is not stored, and fails the load. */
void rp_state_range(rp_state *state, const char *name, int32_t *value, int32_t low, int32_t high);

/* `count` values, named name[0] and so on. An array of RP_U8 is copied as a block. */
void rp_state_array(rp_state *state, const char *name, rp_type type, void *values, size_t count);

/* A NUL-terminated string in a buffer of `capacity` bytes. What follows the NUL is ignored. */
void rp_state_text(rp_state *state, const char *name, char *text, size_t capacity);

/* Fields up to rp_state_end() are named name.field. */
void rp_state_begin_group(rp_state *state, const char *name);

/* Fields up to rp_state_end() are named name[item].field, and the length is name.count. Visit the
 * same fields for each item. Returns the number of items to visit: `count`, or the loaded one,
 * which never exceeds `capacity`. Lists hold groups and arrays, but no lists. */
size_t rp_state_begin_list(rp_state *state, const char *name, size_t count, size_t capacity);

/* Fields up to rp_state_end() are saved, not checked. Where this returns false only checked fields
 * are wanted: skip the section, and its rp_state_end(). */
bool rp_state_begin_unchecked(rp_state *state);

void rp_state_end(rp_state *state);

/* For unchecked fields that take a while to get, such as from another process. True where a live
 * recording of an engine can wait for them: start that work and leave them out. `rest` is called
 * within a few frames, unless the run fails first, and visits them in the present group with the
 * values that they have now. Where this returns false, visit them at once. */
bool rp_state_defer(rp_state *state, rp_state_function *rest, void *user);

/* True while the visit writes to the game, so that the function can rebuild what it derives. */
bool rp_state_loading(const rp_state *state);

/* Says that the state cannot be saved, or that what was loaded cannot be used. A failed load is
 * undone by loading the previous state. */
void rp_state_fail(rp_state *state, const char *reason);

#ifdef __cplusplus
}
#endif

#endif
