/* The byte writer and the bounds-checked byte reader that every format uses. Numbers are
 * little-endian. A failure sticks, so a caller checks `failed` once, after the last call. */
#ifndef COMMON_BYTES_H
#define COMMON_BYTES_H

#include <reprise/system.h>

#include <string.h>

enum { VARINT_MAX_SIZE = 10 };
enum { BIG_ENDIAN_MACHINE = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

/* A zeroed buffer is empty. It fails only where memory runs out. */
typedef struct buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
} buffer;

/* Makes room for `more` bytes past the end, which can then be put without allocating. */
bool buffer_reserve(buffer *out, size_t more);

/* Empties the buffer and keeps its memory. */
void buffer_rewind(buffer *out);
void buffer_clear(buffer *out);

/* Appends `size` bytes for the caller to fill in, or returns NULL. */
static inline uint8_t *buffer_extend(buffer *out, size_t size)
{
    if ((!out->data || size > out->capacity - out->size) && !buffer_reserve(out, size))
        return NULL;
    out->size += size;
    return out->data + out->size - size;
}

void put_bytes(buffer *out, const void *data, size_t size);
void put_u8(buffer *out, uint8_t value);
void put_u16(buffer *out, uint16_t value);
void put_varint(buffer *out, uint64_t value); /* 7 bits a byte, the lowest first */
void put_signed(buffer *out, int64_t value);  /* a varint of 0, -1, 1, -2 as 0, 1, 2, 3 */
void put_text(buffer *out, const char *text); /* up to and including the NUL */
void put_format(buffer *out, const char *format, ...) RP_PRINTF(2); /* without a NUL */

/* A space, and then the text as one word for a shell, in quotes where it needs them. */
void put_shell_word(buffer *out, const char *word);

static inline void put_u64(buffer *out, uint64_t value)
{
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    value = __builtin_bswap64(value);
#endif
    uint8_t *place = buffer_extend(out, sizeof value);
    if (place)
        memcpy(place, &value, sizeof value);
}

/* Puts a NUL after the last byte without counting it, and returns the text; "" after a failure. */
const char *buffer_text(buffer *out);

static inline rp_bytes buffer_bytes(const buffer *in)
{
    return (rp_bytes){in->data, in->size};
}

/* Past the end, or on a malformed value, a cursor fails and yields zeros. */
typedef struct cursor {
    const uint8_t *next;
    size_t left;
    bool failed;
} cursor;

static inline cursor cursor_over(rp_bytes bytes)
{
    return (cursor){.next = bytes.data, .left = bytes.size};
}

/* What these two return points into the cursor's bytes. */
rp_bytes take_bytes(cursor *in, uint64_t size);
const char *take_text(cursor *in, size_t capacity); /* shorter than `capacity`; never NULL */

uint8_t take_u8(cursor *in);
uint16_t take_u16(cursor *in);
uint64_t take_u64(cursor *in);
uint64_t take_varint(cursor *in, uint64_t limit); /* fails above `limit` */
int64_t take_signed(cursor *in);

#endif
