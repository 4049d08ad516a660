/* The views that the player's runs have sent, kept so that a step back need not run the game. */
#ifndef RUNNER_PLAYER_VIEWS_H
#define RUNNER_PLAYER_VIEWS_H

#include "observers/remote.h"

/* Views with the same picture share it. */
typedef struct shared_picture {
    remote_picture of;
    uint64_t serial; /* that no other has */
    size_t user_count;
} shared_picture;

typedef struct game_view {
    remote_view of;
    shared_picture *picture; /* NULL where the game has presented none yet */
    size_t size;             /* in bytes, as if the picture were its own */
    size_t user_count;
} game_view;

/* Each has one user. NULL where the payload is malformed, or memory ran out. */
shared_picture *shared_picture_decode(rp_bytes payload);
game_view *game_view_decode(rp_bytes payload, shared_picture *shown);

/* Each makes `*place` a user of another, and frees what then has none. Either may be NULL. */
void shared_picture_assign(shared_picture **place, shared_picture *shown);
void game_view_assign(game_view **place, game_view *view);

enum { MAX_KEPT_VIEWS = 256, VIEW_BUDGET = 192 << 20 };

/* A zeroed one is empty. */
typedef struct view_cache {
    game_view *kept[MAX_KEPT_VIEWS];
    size_t count, size;
} view_cache;

/* Replaces the one of its position. Those furthest from `centre` make room. */
void views_add(view_cache *self, game_view *view, uint64_t centre);

/* NULL where there is none, or none with the fields that are needed. */
game_view *views_find(const view_cache *self, uint64_t position, bool needs_fields);

void views_drop_after(view_cache *self, uint64_t position);

#endif
