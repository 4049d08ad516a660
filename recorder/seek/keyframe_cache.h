/* Keyframes that a replay keeps in memory as it goes, so that it can step back at once, and seek in
 * a recording that has none of its own. They lie densest around the newest one. */
#ifndef RECORDER_SEEK_KEYFRAME_CACHE_H
#define RECORDER_SEEK_KEYFRAME_CACHE_H

#include "recorder/checks/checker.h"
#include "recorder/seek/keyframe.h"

#define MAX_CACHED_BYTES (64 * MIB)
enum { MAX_CACHED_KEYFRAMES = 256, CACHED_KEYFRAME_SPACING = 20 /* iterations */ };

typedef struct cached_keyframe {
    uint64_t iteration; /* the first that is still to run */
    buffer payload;

    /* Unlike a recording's own, it may lie in the middle of a block of checks. */
    buffer checked_fields;
    uint64_t digests[SAMPLED_CHANNEL_COUNT];
    uint32_t differed;
} cached_keyframe;

/* A zeroed one is empty. */
typedef struct keyframe_cache {
    LIST(cached_keyframe) kept; /* by iteration */
    size_t size;                /* of the payloads */
    bool unrestorable;          /* the game's state cannot be had, so no more are tried */
    keyframe_maker maker;
} keyframe_cache;

/* Keeps the state after the iteration that is ending, unless there is a keyframe just before. */
void keyframe_cache_offer(keyframe_cache *cache, rp_system *system, const sampler *sampled,
                          const checker *checking);

/* The last one at or before an iteration, or NULL. It is valid until the next offer. */
const cached_keyframe *keyframe_cache_find(const keyframe_cache *cache, uint64_t iteration);

void keyframe_cache_clear(keyframe_cache *cache);

#endif
