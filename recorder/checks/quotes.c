/* Tells quotes from text, and turns a string in other quotes into JSON's. */
#include "recorder/checks/quotes.h"

#include "common/spaces.h"
#include "common/text.h"

#include <ctype.h>
#include <jansson.h>

/* Which of a family opens and which closes depends on the language, and on the editor's guess. */
static const char single_quotes[] = "'‘’‚‛";
static const char double_quotes[] = "\"“”„‟";
static const char other_marks[] = "`´«»‹›′″「」『』＂＇()[]{}<>,;$&|\\";

static bool starts_with_one_of(const char *marks, const char *text, size_t size)
{
    if (size == 0)
        return false;
    const size_t first_size = text_first_character(text, size).size;
    return text_is_utf8(text, first_size) && memmem(marks, strlen(marks), text, first_size);
}

static bool starts_with_letter(const char *text, const char *end)
{
    if (text == end)
        return false;
    const size_t size = (size_t)(end - text);
    if ((uint8_t)*text < 0x80)
        return isalnum((uint8_t)*text);
    return !space_invisible_size(text, size);
}

/* Appends what is inside the quotes as JSON, and returns their end or NULL. A quote before a letter
 * is an apostrophe. */
static const char *put_inside(buffer *json, const char *family, const char *text, const char *end)
{
    while (text < end) {
        const bool escaped = *text == '\\' && text + 1 < end;
        text += escaped;
        const size_t size = text_first_character(text, (size_t)(end - text)).size;
        const bool is_quote = starts_with_one_of(family, text, size);
        if (is_quote && !escaped && !starts_with_letter(text + size, end))
            return text + size;
        if (*text == '"' || (escaped && !is_quote))
            put_u8(json, '\\');
        put_bytes(json, text, size);
        text += size;
    }
    return NULL;
}

size_t quotes_read(const char *text, size_t size, char out[EXPECTED_VALUE_SIZE])
{
    const char *family =
        starts_with_one_of(single_quotes, text, size) ? single_quotes : double_quotes;
    if (!starts_with_one_of(family, text, size) || *text == '"')
        return 0;

    buffer json = {0};
    put_u8(&json, '"');
    const char *inside = text + text_first_character(text, size).size;
    const char *end = put_inside(&json, family, inside, text + size);
    put_u8(&json, '"');
    json_t *string = end ? json_loads(buffer_text(&json), JSON_DECODE_ANY, NULL) : NULL;
    const bool decoded = string && text_copy(out, EXPECTED_VALUE_SIZE, json_string_value(string));
    json_decref(string);
    buffer_clear(&json);
    return decoded ? (size_t)(end - text) : 0;
}

expectation quotes_resolve(const expectation *stored, char storage[EXPECTED_VALUE_SIZE])
{
    const size_t size = strlen(stored->value);
    if (stored->quoted || size == 0 || quotes_read(stored->value, size, storage) != size)
        return *stored;
    return (expectation){stored->field, stored->relation, storage, .quoted = true};
}

static bool starts_with_mark(const char *text)
{
    const size_t size = strlen(text);
    return starts_with_one_of(single_quotes, text, size) ||
           starts_with_one_of(double_quotes, text, size) ||
           starts_with_one_of(other_marks, text, size);
}

bool quotes_are_needed(const char *word)
{
    const size_t size = strlen(word);
    size_t last = size - (size > 0);
    while (last > 0 && text_continues_character(word[last]))
        last--;
    return starts_with_mark(word) || starts_with_mark(word + last) ||
           space_first_invisible(word, size) || text_has_control(word, size);
}
