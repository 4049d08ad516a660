/* Keeps a track's keys, interpolates between them, and reads and writes its file. */
#include "engines/demo/track.h"

#include "engines/demo/tempo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 4, KEY_SIZE = 2 * WORD_SIZE + 1 };
enum { MANTISSA_BITS = 23, EXPONENT_BIAS = 127, EXPONENT_MASK = 0xFF };

static int32_t exponent_of(uint32_t bits)
{
    return (int32_t)(bits >> MANTISSA_BITS & EXPONENT_MASK);
}

/* Rounds toward zero. What is too large becomes the largest value. */
static fixed fixed_from_float_bits(uint32_t bits)
{
    const uint64_t mantissa = (bits & ((1U << MANTISSA_BITS) - 1)) | 1U << MANTISSA_BITS;
    const int32_t shift =
        clamp(exponent_of(bits) - EXPONENT_BIAS - MANTISSA_BITS + FIXED_BITS, -32, 32);
    const uint64_t exact = shift < 0 ? mantissa >> -shift : mantissa << shift;
    const fixed magnitude = exact < INT32_MAX ? (fixed)exact : INT32_MAX;
    return bits >> 31 ? -magnitude : magnitude;
}

/* How many keys lie before a row. */
static size_t count_before(const sync_track *track, uint32_t row)
{
    size_t low = 0;
    for (size_t high = track->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (track->keys[middle].row < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const char *make_room(sync_track *track, size_t index)
{
    if (track->count == TRACK_MAX_KEYS)
        return "there are more than 65536 keys";
    if ((track->count & (track->count - 1)) == 0) {
        sync_key *keys = realloc(track->keys, (2 * track->count + 1) * sizeof *keys);
        if (!keys)
            return "out of memory";
        track->keys = keys;
    }
    memmove(track->keys + index + 1, track->keys + index,
            (track->count - index) * sizeof *track->keys);
    track->count++;
    return NULL;
}

const char *sync_track_set(sync_track *track, sync_key key)
{
    if (key.row > INT32_MAX)
        return "a key has a negative row";
    if (key.curve > CURVE_RAMP)
        return "a key has an unknown interpolation; expected 0 to 3";
    if (exponent_of(key.value_bits) == EXPONENT_MASK)
        return "a key's value is not a finite number";

    const size_t index = count_before(track, key.row);
    const bool is_new = index == track->count || track->keys[index].row != key.row;
    const char *problem = is_new ? make_room(track, index) : NULL;
    if (!problem)
        track->keys[index] = key;
    return problem;
}

void sync_track_delete(sync_track *track, uint32_t row)
{
    const size_t index = count_before(track, row);
    if (index == track->count || track->keys[index].row != row)
        return;
    track->count--;
    memmove(track->keys + index, track->keys + index + 1,
            (track->count - index) * sizeof *track->keys);
}

void sync_track_clear(sync_track *track)
{
    free(track->keys);
    *track = (sync_track){0};
}

static fixed ease(sync_curve curve, fixed part)
{
    switch (curve) {
    case CURVE_LINEAR:
        return part;
    case CURVE_SMOOTH:
        return fixed_multiply(fixed_multiply(part, part), 3 * FIXED_ONE - 2 * part);
    case CURVE_RAMP:
        return fixed_multiply(part, part);
    default:
        return 0;
    }
}

fixed sync_track_value(const sync_track *track, int32_t tick)
{
    if (track->count == 0)
        return 0;
    const size_t passed = count_before(track, (uint32_t)tick / TICKS_PER_ROW + 1);
    const sync_key *from = &track->keys[passed ? passed - 1 : 0];
    const fixed start = fixed_from_float_bits(from->value_bits);
    if (passed == 0 || passed == track->count)
        return start;

    const sync_key *to = from + 1;
    const int64_t elapsed = tick - (int64_t)from->row * TICKS_PER_ROW;
    const int64_t duration = (int64_t)(to->row - from->row) * TICKS_PER_ROW;
    const int64_t change = (int64_t)fixed_from_float_bits(to->value_bits) - start;
    const fixed part = ease((sync_curve)from->curve, (fixed)(elapsed * FIXED_ONE / duration));
    return (fixed)(start + change * part / FIXED_ONE);
}

/* Rocket writes the byte order of its machine. This is the little-endian one, on every machine. */
static uint32_t read_word(const uint8_t *bytes)
{
    uint32_t word = 0;
    for (size_t i = 0; i < WORD_SIZE; i++)
        word |= (uint32_t)bytes[i] << 8 * i;
    return word;
}

static uint8_t *write_word(uint8_t *bytes, uint32_t word)
{
    for (size_t i = 0; i < WORD_SIZE; i++)
        *bytes++ = (uint8_t)(word >> 8 * i);
    return bytes;
}

const char *sync_track_decode(sync_track *track, rp_bytes file)
{
    if (file.size < WORD_SIZE || file.size - WORD_SIZE != (uint64_t)read_word(file.data) * KEY_SIZE)
        return "its size does not fit its count of keys; expected a Rocket track";

    for (size_t at = WORD_SIZE; at < file.size; at += KEY_SIZE) {
        const uint8_t *bytes = file.data + at;
        const sync_key key = {read_word(bytes), read_word(bytes + WORD_SIZE), bytes[KEY_SIZE - 1]};
        if (track->count > 0 && key.row <= track->keys[track->count - 1].row)
            return "its rows do not ascend";
        const char *problem = sync_track_set(track, key);
        if (problem)
            return problem;
    }
    return NULL;
}

uint8_t *sync_track_encode(const sync_track *track, size_t *size)
{
    *size = WORD_SIZE + track->count * KEY_SIZE;
    uint8_t *file = malloc(*size);
    if (!file)
        return NULL;
    uint8_t *next = write_word(file, (uint32_t)track->count);
    for (size_t i = 0; i < track->count; i++) {
        next = write_word(next, track->keys[i].row);
        next = write_word(next, track->keys[i].value_bits);
        *next++ = track->keys[i].curve;
    }
    return file;
}

/* The parts' names are letters, so the colon is all that Rocket would escape. */
void sync_track_file_name(char out[TRACK_FILE_NAME_SIZE], const char *name)
{
    const int length = (int)strcspn(name, ":");
    snprintf(out, TRACK_FILE_NAME_SIZE, "sync_%.*s-3A%s.track", length, name, name + length + 1);
}
