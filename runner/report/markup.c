/* Escapes text, and saves documents. */
#include "runner/report/markup.h"

#include "common/os/file.h"
#include "common/text.h"

#include <jansson.h>

enum { NONCHARACTER_SIZE = 3, BASE64_GROUP_SIZE = 3, BASE64_DIGITS = 4, BASE64_DIGIT_BITS = 6 };

static bool is_noncharacter(const char *text)
{
    return strncmp(text, "\xef\xbf\xbe", NONCHARACTER_SIZE) == 0 ||
           strncmp(text, "\xef\xbf\xbf", NONCHARACTER_SIZE) == 0;
}

void put_escaped(buffer *out, const char *text)
{
    static const char *const entities[UINT8_MAX + 1] = {
        ['&'] = "&amp;",  ['<'] = "&lt;",   ['>'] = "&gt;",
        ['"'] = "&quot;", ['\''] = "&#39;", ['\n'] = "&#10;",
    };
    json_t *valid = text_to_json(text);
    for (const char *next = json_string_value(valid); next && *next; next++) {
        const uint8_t byte = (uint8_t)*next;
        if (entities[byte]) {
            put_format(out, "%s", entities[byte]);
        } else if (byte < ' ') {
            put_format(out, "\\x%02x", byte);
        } else if (is_noncharacter(next)) {
            put_u8(out, '?');
            next += NONCHARACTER_SIZE - 1;
        } else {
            put_u8(out, byte);
        }
    }
    json_decref(valid);
}

void put_between(buffer *out, const char *before, const char *text, const char *after)
{
    put_format(out, "%s", before);
    put_escaped(out, text);
    put_format(out, "%s", after);
}

void put_base64(buffer *out, rp_bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (cursor in = cursor_over(bytes); in.left > 0;) {
        const size_t size = in.left < BASE64_GROUP_SIZE ? in.left : BASE64_GROUP_SIZE;
        uint32_t group = 0;
        for (size_t i = 0; i < BASE64_GROUP_SIZE; i++)
            group = group << 8 | (i < size ? take_u8(&in) : 0U);
        for (size_t i = 0; i < BASE64_DIGITS; i++) {
            const uint32_t digit = group >> BASE64_DIGIT_BITS * (BASE64_DIGITS - 1 - i) & 63;
            put_u8(out, (uint8_t)(i <= size ? digits[digit] : '='));
        }
    }
}

bool markup_save(buffer *document, const char *path, rp_error *error)
{
    const bool saved = (!document->failed || error_no_memory(error)) &&
                       os_make_parents(path, error) &&
                       os_write_file(path, buffer_bytes(document), error);
    buffer_clear(document);
    return saved;
}
