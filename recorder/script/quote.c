/* Quotes text, with no character left in it that a terminal would obey. */
#include "recorder/script/quote.h"

#include "common/text.h"

#include <jansson.h>
#include <stdlib.h>

enum { DELETE = 0x7f };

/* U+0080 to U+009F count too. */
static bool has_control(const char *text, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)text;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] < ' ' || bytes[i] == DELETE ||
            (i > 0 && bytes[i - 1] == 0xc2 && bytes[i] <= 0x9f))
            return true;
    }
    return false;
}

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

void put_quoted(buffer *out, const char *text, size_t size)
{
    json_t *string = json_stringn(text, size);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    if (quoted && has_control(quoted, strlen(quoted))) {
        free(quoted);
        quoted = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    }
    out->failed |= !quoted && text_is_utf8(text, size);
    if (quoted && !strchr(quoted, DELETE))
        put_format(out, " %s", quoted);
    else
        put_hexadecimal(out, (rp_bytes){(const uint8_t *)text, size});
    free(quoted);
    json_decref(string);
}

void put_rest(buffer *out, const char *text)
{
    const size_t size = strlen(text);
    if (size > 0 && text[0] != ' ' && text[size - 1] != ' ' && !strpbrk(text, "\"#") &&
        !has_control(text, size) && text_is_utf8(text, size))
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
