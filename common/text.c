/* Formats, compares, parses and escapes text. */
#include "common/text.h"

#include "common/units.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool text_continues_character(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

/* The cut may have split the last character, so one that is past ASCII goes. */
static void drop_cut_character(char *text, size_t length)
{
    while (length > 0 && text_continues_character(text[length - 1]))
        length--;
    if (length > 0 && (uint8_t)text[length - 1] >= 0x80)
        length--;
    text[length] = '\0';
}

bool text_format_list(char *out, size_t capacity, const char *format, va_list arguments)
{
    const int length = vsnprintf(out, capacity, format, arguments);
    if (length >= 0 && (size_t)length < capacity)
        return true;
    drop_cut_character(out, length < 0 ? 0 : capacity - 1);
    return false;
}

bool text_format(char *out, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool fits = text_format_list(out, capacity, format, arguments);
    va_end(arguments);
    return fits;
}

bool text_append(char *out, size_t capacity, const char *format, ...)
{
    const size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    const bool fits = text_format_list(out + used, capacity - used, format, arguments);
    va_end(arguments);
    return fits;
}

bool text_copy(char *out, size_t capacity, const char *text)
{
    return text_format(out, capacity, "%s", text);
}

bool text_assign(char **owner, const char *text)
{
    char *copy = strdup(text);
    if (!copy)
        return false;
    free(*owner);
    *owner = copy;
    return true;
}

static int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same_word(const char *first, const char *second)
{
    for (; ascii_lower(*first) == ascii_lower(*second); first++, second++) {
        if (*first == '\0')
            return true;
    }
    return false;
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    const size_t tail = strlen(ending);
    return length >= tail && text_same_word(text + length - tail, ending);
}

/* The size of the character that `text` starts with, or 0 where it is malformed. */
static size_t character_size(const char *text, size_t left)
{
    static const uint32_t lowest_of_size[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t first = (uint8_t)text[0];
    if (first < 0x80)
        return 1;
    const size_t size = 2U + (first >= 0xe0) + (first >= 0xf0);
    if (first < 0xc0 || first >= 0xf8 || size > left)
        return 0;

    uint32_t code = first & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!text_continues_character(text[i]))
            return 0;
        code = code << 6 | ((uint8_t)text[i] & 0x3fU);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= lowest_of_size[size] && code <= 0x10ffff && !is_surrogate ? size : 0;
}

bool text_is_utf8(const char *text, size_t size)
{
    for (size_t done = 0, step; done < size; done += step) {
        step = character_size(text + done, size - done);
        if (step == 0)
            return false;
    }
    return true;
}

bool text_to_u64(const char *text, uint64_t *value)
{
    if (!isdigit((unsigned char)text[0]))
        return false;
    const bool hexadecimal = text[0] == '0' && ascii_lower(text[1]) == 'x';
    char *end;
    errno = 0;
    *value = strtoull(text, &end, hexadecimal ? 16 : 10);
    return errno == 0 && *end == '\0';
}

bool text_to_i64(const char *text, int64_t *value)
{
    const bool negative = text[0] == '-';
    uint64_t magnitude;
    if (!text_to_u64(text + (negative || text[0] == '+'), &magnitude) ||
        magnitude > (uint64_t)INT64_MAX + negative)
        return false;
    *value = (int64_t)(negative ? 0 - magnitude : magnitude);
    return true;
}

const char *text_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

const char *text_duration(char out[DURATION_TEXT_SIZE], uint64_t duration_us)
{
    const uint64_t seconds = duration_us / US_PER_SECOND;
    const uint64_t minutes = seconds / 60;
    if (minutes < 60)
        text_format(out, DURATION_TEXT_SIZE, "%" PRIu64, minutes);
    else
        text_format(out, DURATION_TEXT_SIZE, "%" PRIu64 ":%02" PRIu64, minutes / 60, minutes % 60);
    text_append(out, DURATION_TEXT_SIZE, ":%02" PRIu64 ".%03" PRIu64, seconds % 60,
                duration_us % US_PER_SECOND / US_PER_MS);
    return out;
}

const char *text_date(char out[DATE_TEXT_SIZE], int64_t seconds_since_1970)
{
    const time_t moment = (time_t)seconds_since_1970;
    struct tm parts;
    if (!gmtime_r(&moment, &parts) || !strftime(out, DATE_TEXT_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts))
        out[0] = '\0';
    return out;
}

json_t *text_to_json(const char *text)
{
    json_t *string = json_string(text);
    char *plain = string ? NULL : strdup(text);
    if (!plain)
        return string;
    for (char *byte = plain; *byte; byte++) {
        if ((uint8_t)*byte >= 0x80)
            *byte = '?';
    }
    string = json_string(plain);
    free(plain);
    return string;
}

void text_print(FILE *stream, const char *text)
{
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        /* Terminals obey U+0080 to U+009F as well. */
        const bool wide_control = byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] <= 0x9f;
        if (wide_control)
            fprintf(stream, "\\u%04x", *++byte);
        else if (*byte == '\n')
            fputs("\\n", stream);
        else if (*byte < ' ' || *byte == 0x7f)
            fprintf(stream, "\\x%02x", *byte);
        else
            fputc(*byte, stream);
    }
}
