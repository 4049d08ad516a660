/* Quotes text, with no character left in it that a terminal would obey. */
#include "recorder/script/quote.h"

#include "common/spaces.h"
#include "common/text.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

void put_hexadecimal(buffer *out, rp_bytes bytes)
{
    static const uint8_t digits[] = "0123456789abcdef";
    put_format(out, " x\"");
    for (size_t i = 0; i < bytes.size; i++) {
        put_u8(out, digits[bytes.data[i] / 16]);
        put_u8(out, digits[bytes.data[i] % 16]);
    }
    put_u8(out, '"');
}

/* JSON itself escapes only the characters below a space. */
static void put_visibly(buffer *out, const char *json)
{
    for (const char *end = json + strlen(json); json < end;) {
        const text_character next = text_first_character(json, (size_t)(end - json));
        if (text_is_control(next.code) || space_is_invisible(next.code))
            put_format(out, "\\u%04" PRIx32, next.code);
        else
            put_bytes(out, json, next.size);
        json += next.size;
    }
}

void put_quoted(buffer *out, const char *text, size_t size)
{
    if (!text_is_utf8(text, size)) {
        put_hexadecimal(out, (rp_bytes){(const uint8_t *)text, size});
        return;
    }
    json_t *string = json_stringn(text, size);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    out->failed |= !quoted;
    put_u8(out, ' ');
    put_visibly(out, quoted ? quoted : "");
    free(quoted);
    json_decref(string);
}

void put_rest(buffer *out, const char *text)
{
    const size_t size = strlen(text);
    if (size > 0 && text[0] != ' ' && text[size - 1] != ' ' && !strpbrk(text, "\"#") &&
        !text_has_control(text, size) && text_is_utf8(text, size))
        put_format(out, " %s", text);
    else
        put_quoted(out, text, size);
}

void put_word(buffer *out, const char *text)
{
    if (strchr(text, ' '))
        put_quoted(out, text, strlen(text));
    else
        put_rest(out, text);
}
