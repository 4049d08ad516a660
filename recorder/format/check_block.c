/* Encodes each channel's fingerprints as runs, so that one that does not change costs nothing. */
#include "recorder/format/check_block.h"

#include "common/clock.h"
#include "common/hash.h"

enum { HAS_WAITS = 1, IS_MOVED = 2, LACKS_DIGESTS = 4, ALL_EXTRAS = 7 };

uint32_t check_fingerprint(channel number, uint64_t value)
{
    return number == CHANNEL_DELAY ? (uint32_t)value : (uint16_t)value;
}

uint64_t check_digest_term(channel number, uint64_t value, uint64_t iteration)
{
    return number == CHANNEL_DELAY || value == 0 ? 0 : hash_pair(value, iteration);
}

void check_block_start(check_block *block, uint64_t first)
{
    block->first = first;
    block->count = 0;
    block->channels = SAMPLED_CHANNELS;
    memset(block->digests, 0, sizeof block->digests);
    block->moved_by = 0;
    block->lacks_digests = false;
}

void check_block_add(check_block *block, const samples *sampled)
{
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const uint64_t value = sampled->values[number];
        block->fingerprints[number][block->count] = check_fingerprint(number, value);
        block->digests[number] += check_digest_term(number, value, block->first + block->count);
    }
    block->waits_us[block->count++] = sampled->wait_us;
}

/* Where the run of values from `start` on ends that repeat the one before them, or that do not. */
static uint32_t end_of_run(const uint32_t *values, uint32_t start, uint32_t count, bool repeating)
{
    while (start < count && (values[start] == (start ? values[start - 1] : 0)) == repeating)
        start++;
    return start;
}

static void put_runs(buffer *out, channel number, const uint32_t *values, uint32_t count)
{
    bool repeating = true;
    for (uint32_t done = 0; done < count; repeating = !repeating) {
        const uint32_t end = end_of_run(values, done, count, repeating);
        put_varint(out, end - done);
        for (; !repeating && done < end; done++) {
            if (number == CHANNEL_DELAY)
                put_varint(out, values[done]);
            else
                put_u16(out, (uint16_t)values[done]);
        }
        done = end;
    }
}

static void put_extras(const check_block *block, buffer *out)
{
    const bool has_waits = end_of_run(block->waits_us, 0, block->count, true) < block->count;
    const int extras = (has_waits ? HAS_WAITS : 0) | (block->moved_by ? IS_MOVED : 0) |
                       (block->lacks_digests ? LACKS_DIGESTS : 0);
    if (extras)
        put_u8(out, (uint8_t)extras);
    if (has_waits)
        put_runs(out, CHANNEL_DELAY, block->waits_us, block->count);
    if (block->moved_by)
        put_signed(out, block->moved_by);
}

void check_block_encode(const check_block *block, buffer *out)
{
    uint32_t digested = 0;
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        digested |= block->digests[number] ? CHANNEL_BIT(number) : 0;

    put_varint(out, block->count);
    put_u8(out, (uint8_t)block->channels);
    put_u8(out, (uint8_t)(digested & block->channels));
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        if (block->channels & digested & CHANNEL_BIT(number))
            put_u64(out, block->digests[number]);
        if (block->channels & CHANNEL_BIT(number))
            put_runs(out, number, block->fingerprints[number], block->count);
    }
    put_extras(block, out);
}

static void take_runs(cursor *in, channel number, uint32_t *values, uint32_t count)
{
    uint32_t value = 0;
    bool repeating = true;
    for (uint32_t done = 0; done < count && !in->failed; repeating = !repeating) {
        const uint32_t end = done + (uint32_t)take_varint(in, count - done);
        for (; done < end; done++) {
            if (!repeating)
                value = number == CHANNEL_DELAY ? (uint32_t)take_varint(in, MAX_ITERATION_US)
                                                : take_u16(in);
            values[done] = value;
        }
    }
}

static void take_extras(check_block *block, cursor *in)
{
    const uint64_t extras = in->left > 0 ? take_varint(in, ALL_EXTRAS) : 0;
    if (extras & HAS_WAITS)
        take_runs(in, CHANNEL_DELAY, block->waits_us, block->count);
    else
        memset(block->waits_us, 0, block->count * sizeof block->waits_us[0]);
    block->moved_by = extras & IS_MOVED ? take_signed(in) : 0;
    block->lacks_digests = extras & LACKS_DIGESTS;
}

bool check_block_decode(check_block *block, rp_bytes payload, uint64_t position)
{
    cursor in = cursor_over(payload);
    block->count = (uint32_t)take_varint(&in, MAX_CHECKED_ITERATIONS);
    block->first = position - block->count;
    block->channels = take_u8(&in) & SAMPLED_CHANNELS;
    const uint32_t digested = take_u8(&in) & block->channels;
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        block->digests[number] = digested & CHANNEL_BIT(number) ? take_u64(&in) : 0;
        if (block->channels & CHANNEL_BIT(number))
            take_runs(&in, number, block->fingerprints[number], block->count);
    }
    take_extras(block, &in);
    return !in.failed && block->count > 0 && block->count <= position;
}
