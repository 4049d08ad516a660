/* Attract mode: while a live game idles at its title, its demos play in turn. Each runs in a
 * session of its own, so the live one sees neither the time that they take nor what ends them. */
#ifndef VM_ATTRACT_H
#define VM_ATTRACT_H

#include "backends/backend.h"
#include "recorder/session/session.h"
#include "vm/loop.h"

typedef struct attract {
    session *live;
    game_loop *loop;
    backend *screen;
    uint64_t patience_us;
    uint64_t idle_since_us; /* on the live game's clock */
    string_list demos;      /* empty where attract mode is off */
    size_t next_demo;
} attract;

/* Finds the engine's demos, and reads its setting; a wrong value fails the run. */
void attract_init(attract *self, session *live, game_loop *loop, backend *screen);

/* To be called between two frames. If the time has come, it plays demos until the viewer reacts. */
void attract_follow(attract *self);

void attract_clear(attract *self);

#endif
