/* Keyframes: the whole state of the system and the game between two iterations. */
#ifndef RECORDER_SEEK_KEYFRAME_H
#define RECORDER_SEEK_KEYFRAME_H

#include "recorder/checks/sampler.h"
#include "recorder/seek/keyframe_saves.h"

typedef struct keyframe_place {
    uint64_t position;
    bool restorable; /* the game could go on from there */
    bool may_defer;  /* see rp_state_defer() */
} keyframe_place;

/* Kept from one keyframe to the next, so that its memory is reused. A zeroed one is ready. */
typedef struct keyframe_maker {
    rp_state system, game;
    const sampler *sampled;
    bool has_state_function;
    uint64_t screen_value;
    keyframe_place place;
    buffer checked;        /* those fields, in case the deferred ones cannot be had */
    keyframe_saves saves;  /* of the keyframe that is being made */
    keyframe_saves stored; /* of the recording's last restorable one; their bytes are gone */
} keyframe_maker;

/* Makes one that stands alone. Where the game's whole state cannot be had, it holds the checked
 * fields and is not restorable. */
void keyframe_encode(keyframe_maker *maker, rp_system *system, const sampler *sampled, buffer *out);

/* The same in two steps for the next keyframe of a recording, which repeats no save of the one
 * before it, and needs none where it is not restorable. The game may run between the steps only
 * where it has deferred fields. False where the keyframe is too large, and must be left out. */
void keyframe_capture_next(keyframe_maker *maker, rp_system *system, const sampler *sampled,
                           keyframe_place place);
bool keyframe_is_deferred(const keyframe_maker *maker);
bool keyframe_encode_captured(keyframe_maker *maker, buffer *out);

void keyframe_maker_clear(keyframe_maker *maker);

/* Whether it can be restored as it is; or only with the saves of earlier keyframes. */
bool keyframe_is_restorable(rp_bytes payload);
bool keyframe_refers_to_others(rp_bytes payload);

/* Each fills an empty table, which must be cleared even after a failure. */
bool keyframe_system_fields(rp_bytes payload, field_table *table);
bool keyframe_game_fields(rp_bytes payload, field_table *table);

/* Appends a restorable copy of a keyframe, with another table for the system. */
void keyframe_with_system_fields(rp_bytes payload, const field_table *table, buffer *out);

/* Loads a restorable keyframe. It fails where the game has changed so that the keyframe no longer
 * covers its state; the game and the system are then of no more use. */
bool keyframe_restore(rp_bytes payload, rp_system *system, sampler *sampled, rp_error *error);

#endif
