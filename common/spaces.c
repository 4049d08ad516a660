/* Finds, names and skips invisible spaces. */
#include "common/spaces.h"

#include "common/list.h"
#include "common/text.h"

#include <string.h>

static const char *name_of(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        const char *name;
    } spaces[] = {
        {0x00a0, 0x00a0, "a no-break space"},
        {0x1680, 0x1680, "an Ogham space"},
        {0x180e, 0x180e, "a zero-width space"},
        {0x2000, 0x2006, "a typographic space"},
        {0x2007, 0x2007, "a no-break space as wide as a digit"},
        {0x2008, 0x200a, "a typographic space"},
        {0x200b, 0x200b, "a zero-width space"},
        {0x2028, 0x2029, "a line or paragraph separator"},
        {0x202f, 0x202f, "a narrow no-break space"},
        {0x205f, 0x205f, "a typographic space"},
        {0x2060, 0x2060, "a zero-width no-break space"},
        {0x3000, 0x3000, "an ideographic space"},
        {0xfeff, 0xfeff, "a zero-width no-break space"},
    };
    for (size_t i = 0; i < COUNT_OF(spaces) && code >= spaces[i].first; i++) {
        if (code <= spaces[i].last)
            return spaces[i].name;
    }
    return NULL;
}

bool space_is_invisible(uint32_t code)
{
    return name_of(code) != NULL;
}

size_t space_invisible_size(const char *text, size_t size)
{
    if (size == 0)
        return 0;
    const text_character first = text_first_character(text, size);
    return space_is_invisible(first.code) ? first.size : 0;
}

const char *space_first_invisible(const char *text, size_t size)
{
    const char *name = NULL;
    for (size_t i = 0; !name && i < size; i++)
        name = name_of(text_first_character(text + i, size - i).code);
    return name;
}

static size_t space_size(const char *text, size_t size)
{
    return *text == ' ' || *text == '\t' ? 1 : space_invisible_size(text, size);
}

const char *spaces_skip(const char *text)
{
    enum { LONGEST_CHARACTER = 4 };
    for (size_t size; (size = space_size(text, strnlen(text, LONGEST_CHARACTER))) > 0;)
        text += size;
    return text;
}

size_t spaces_trimmed_size(const char *text, size_t size)
{
    size_t kept = 0;
    for (size_t done = 0; done < size;) {
        const size_t space = space_size(text + done, size - done);
        done += space > 0 ? space : 1;
        if (space == 0)
            kept = done;
    }
    return kept;
}
