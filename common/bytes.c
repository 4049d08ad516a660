/* Writes and reads bytes, numbers and strings. */
#include "common/bytes.h"

#include "common/list.h"
#include "common/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { VARINT_BITS = 7, VARINT_MORE = 0x80, VARINT_MASK = 0x7f };

bool buffer_reserve(buffer *out, size_t more)
{
    if (out->data && more <= out->capacity - out->size)
        return true;
    if (more <= SIZE_MAX - out->size && list_grow(&out->data, &out->capacity, out->size + more, 1))
        return true;
    out->failed = true;
    return false;
}

void buffer_rewind(buffer *out)
{
    out->size = 0;
    out->failed = false;
}

void buffer_clear(buffer *out)
{
    free(out->data);
    *out = (buffer){0};
}

void put_bytes(buffer *out, const void *data, size_t size)
{
    uint8_t *place = buffer_extend(out, size);
    if (place && size > 0)
        memcpy(place, data, size);
}

void put_u8(buffer *out, uint8_t value)
{
    uint8_t *place = buffer_extend(out, 1);
    if (place)
        *place = value;
}

void put_u16(buffer *out, uint16_t value)
{
    put_u8(out, (uint8_t)value);
    put_u8(out, (uint8_t)(value >> 8));
}

void put_varint(buffer *out, uint64_t value)
{
    for (; value > VARINT_MASK; value >>= VARINT_BITS)
        put_u8(out, (uint8_t)(value | VARINT_MORE));
    put_u8(out, (uint8_t)value);
}

void put_signed(buffer *out, int64_t value)
{
    const uint64_t doubled = (uint64_t)value << 1;
    put_varint(out, value < 0 ? ~doubled : doubled);
}

void put_text(buffer *out, const char *text)
{
    put_bytes(out, text, strlen(text) + 1);
}

void put_format(buffer *out, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        out->failed = true;
        return;
    }
    put_bytes(out, text, (size_t)length);
    free(text);
}

/* In $'...' a shell takes escapes. Those of bytes mean the same in every locale. */
static void put_escaped_shell_word(buffer *out, const char *word)
{
    put_format(out, " $'");
    for (const char *end = word + strlen(word); word < end;) {
        const text_character next = text_first_character(word, (size_t)(end - word));
        const bool escaped = text_is_control(next.code) || *word == '\'' || *word == '\\';
        for (size_t i = 0; i < next.size; i++, word++) {
            if (escaped)
                put_format(out, "\\%03o", (uint8_t)*word);
            else
                put_u8(out, (uint8_t)*word);
        }
    }
    put_u8(out, '\'');
}

void put_shell_word(buffer *out, const char *word)
{
    static const char harmless[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789%+,-./:=@_";
    if (*word && !word[strspn(word, harmless)]) {
        put_format(out, " %s", word);
        return;
    }
    if (text_has_control(word, strlen(word))) {
        put_escaped_shell_word(out, word);
        return;
    }
    put_format(out, " '");
    for (; *word; word++) {
        if (*word == '\'')
            put_format(out, "'\\'");
        put_u8(out, (uint8_t)*word);
    }
    put_u8(out, '\'');
}

const char *buffer_text(buffer *out)
{
    if (out->failed || !buffer_reserve(out, 1))
        return "";
    out->data[out->size] = '\0';
    return (const char *)out->data;
}

static void cursor_fail(cursor *in)
{
    in->failed = true;
    in->left = 0;
}

rp_bytes take_bytes(cursor *in, uint64_t size)
{
    if (size > in->left) {
        cursor_fail(in);
        return (rp_bytes){0};
    }
    const rp_bytes taken = {in->next, (size_t)size};
    if (size > 0) {
        in->next += size;
        in->left -= (size_t)size;
    }
    return taken;
}

const char *take_text(cursor *in, size_t capacity)
{
    const size_t reach = in->left < capacity ? in->left : capacity;
    const uint8_t *end = reach > 0 ? memchr(in->next, '\0', reach) : NULL;
    if (!end) {
        cursor_fail(in);
        return "";
    }
    return (const char *)take_bytes(in, (uint64_t)(end - in->next) + 1).data;
}

static uint64_t take_little_endian(cursor *in, size_t size)
{
    const rp_bytes bytes = take_bytes(in, size);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.size; i++)
        value |= (uint64_t)bytes.data[i] << (8 * i);
    return value;
}

uint8_t take_u8(cursor *in)
{
    return (uint8_t)take_little_endian(in, sizeof(uint8_t));
}

uint16_t take_u16(cursor *in)
{
    return (uint16_t)take_little_endian(in, sizeof(uint16_t));
}

uint64_t take_u64(cursor *in)
{
    return take_little_endian(in, sizeof(uint64_t));
}

uint64_t take_varint(cursor *in, uint64_t limit)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += VARINT_BITS) {
        const uint8_t byte = take_u8(in);
        value |= (uint64_t)(byte & VARINT_MASK) << shift;
        if (in->failed || value > limit)
            break;
        if (!(byte & VARINT_MORE))
            return value;
    }
    cursor_fail(in);
    return 0;
}

int64_t take_signed(cursor *in)
{
    const uint64_t value = take_varint(in, UINT64_MAX);
    return (int64_t)(value & 1 ? ~(value >> 1) : value >> 1);
}
