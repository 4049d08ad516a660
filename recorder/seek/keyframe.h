/* Keyframes: the whole state of the system and the game between two iterations. */
#ifndef RECORDER_SEEK_KEYFRAME_H
#define RECORDER_SEEK_KEYFRAME_H

#include "recorder/checks/sampler.h"

/* Kept from one keyframe to the next, so that its memory is reused. A zeroed one is ready. */
typedef struct keyframe_maker {
    rp_state system, game;
} keyframe_maker;

/* Where the game's whole state cannot be had, it holds the checked fields and is not restorable. */
void keyframe_encode(keyframe_maker *maker, rp_system *system, const sampler *sampled,
                     bool restorable, buffer *out);
void keyframe_maker_clear(keyframe_maker *maker);

bool keyframe_is_restorable(rp_bytes payload);

/* Fills an empty table with the game's fields. It must be cleared even after a failure. */
bool keyframe_game_fields(rp_bytes payload, field_table *table);

/* Loads a restorable keyframe. It fails where the game has changed so that the keyframe no longer
 * covers its state; the game and the system are then of no more use. */
bool keyframe_restore(rp_bytes payload, rp_system *system, sampler *sampled, rp_error *error);

#endif
