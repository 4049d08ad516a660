/* The VM's loop: INTRO, ACTION, IDLE and PAUSE. It is one more client of the public hooks. */
#ifndef VM_LOOP_H
#define VM_LOOP_H

#include "common/list.h"

#include <reprise/engine.h>
#include <reprise/reprise.h>

typedef struct game_loop {
    const rp_engine *engine;
    rp_system *system;
    void *game;
    rp_phase phase;         /* of the next step */
    uint64_t frame_due_us;  /* for the default IDLE */
    uint64_t undrawn_until; /* the iterations before this one are not drawn */
    rp_frame frame;         /* the last one drawn; no pixels where the picture stayed the same */
    bool had_input;         /* during the last frame */
} game_loop;

/* Creates the game. False where the engine has failed the run. The loop must not move afterwards.
 */
bool loop_start(game_loop *self, const rp_engine *engine, rp_system *system);

/* Runs steps up to and including the next frame. False once the run is over. */
bool loop_run_frame(game_loop *self);

/* Destroys the game, if there is one. */
void loop_stop(game_loop *self);

/* True where one of the engine's settings is Ctrl, by the user's choice or by default. */
bool engine_binds_ctrl(const rp_engine *engine, const string_list *settings);

#endif
