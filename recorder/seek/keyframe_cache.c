/* Adds keyframes in order, and thins them out to stay within the limits. */
#include "recorder/seek/keyframe_cache.h"

#include <stdlib.h>

static size_t count_up_to(const keyframe_cache *cache, uint64_t iteration)
{
    size_t count = cache->kept.count;
    while (count > 0 && cache->kept.items[count - 1].iteration > iteration)
        count--;
    return count;
}

const cached_keyframe *keyframe_cache_find(const keyframe_cache *cache, uint64_t iteration)
{
    const size_t count = count_up_to(cache, iteration);
    return count > 0 ? &cache->kept.items[count - 1] : NULL;
}

static void release(cached_keyframe *keyframe)
{
    buffer_clear(&keyframe->payload);
    buffer_clear(&keyframe->checked_fields);
}

/* The one that leaves the smallest gap, for its distance from where the replay is. */
static size_t least_missed(const keyframe_cache *cache, uint64_t position)
{
    const cached_keyframe *kept = cache->kept.items;
    size_t chosen = 0;
    double least_loss = (double)MAX_ITERATIONS;
    for (size_t i = 0; i + 1 < cache->kept.count; i++) {
        const uint64_t gap = kept[i + 1].iteration - (i > 0 ? kept[i - 1].iteration : 0);
        const int64_t distance = llabs((int64_t)kept[i].iteration - (int64_t)position);
        const double loss = (double)gap / (double)(distance + 1);
        if (loss < least_loss) {
            least_loss = loss;
            chosen = i;
        }
    }
    return chosen;
}

static void thin_out(keyframe_cache *cache, uint64_t position)
{
    while (cache->kept.count > MAX_CACHED_KEYFRAMES || cache->size > MAX_CACHED_BYTES) {
        const size_t index = least_missed(cache, position);
        cached_keyframe *dropped = &cache->kept.items[index];
        cache->size -= dropped->payload.size;
        release(dropped);
        memmove(dropped, dropped + 1, (--cache->kept.count - index) * sizeof *dropped);
    }
}

void keyframe_cache_offer(keyframe_cache *cache, rp_system *system, const sampler *sampled,
                          const checker *checking)
{
    const uint64_t position = system->iteration + 1;
    const size_t index = count_up_to(cache, position);
    const uint64_t previous = index > 0 ? cache->kept.items[index - 1].iteration : 0;
    if (cache->unrestorable || position - previous < CACHED_KEYFRAME_SPACING)
        return;

    cached_keyframe made = {position, .differed = checking->differed};
    memcpy(made.digests, checking->digests, sizeof made.digests);
    put_bytes(&made.checked_fields, checking->field_names.data, checking->field_names.size);
    keyframe_encode(&cache->maker, system, sampled, &made.payload);
    cache->unrestorable = made.payload.failed || made.checked_fields.failed ||
                          !keyframe_is_restorable(buffer_bytes(&made.payload)) ||
                          !LIST_RESERVE(&cache->kept, cache->kept.count + 1);
    if (cache->unrestorable) {
        release(&made);
        return;
    }
    cached_keyframe *place = &cache->kept.items[index];
    memmove(place + 1, place, (cache->kept.count++ - index) * sizeof *place);
    *place = made;
    cache->size += made.payload.size;
    thin_out(cache, position);
}

void keyframe_cache_clear(keyframe_cache *cache)
{
    for (size_t i = 0; i < cache->kept.count; i++)
        release(&cache->kept.items[i]);
    free(cache->kept.items);
    keyframe_maker_clear(&cache->maker);
    *cache = (keyframe_cache){0};
}
