/* Reads and writes a setting, so that no invisible space gets into its key unnoticed. */
#include "recorder/script/setting.h"

#include "common/settings.h"
#include "common/spaces.h"
#include "recorder/script/quote.h"

#include <stdlib.h>

/* In "set a b c", an invisible space after the a could as well be part of a key "a b". */
static bool is_ambiguous(const char *gap, const char *value_start, const word *value)
{
    const size_t gap_size = (size_t)(value_start - gap);
    const bool has_plain_blank = memchr(gap, ' ', gap_size) || memchr(gap, '\t', gap_size);
    const bool has_more_words =
        strpbrk(value->text, " \t") || space_first_invisible(value->text, value->size);
    return !has_plain_blank && !value->quoted && has_more_words;
}

bool setting_read(string_list *settings, line_reader *in)
{
    word key;
    word value;
    rp_error error;
    const char *key_start = in->next;
    if (!lines_word(in, "the name of a setting", &key))
        return false;
    if (strchr(key.text, '=') || lines_sees(in, "="))
        return lines_fail(in, "a setting takes no '='; expected set KEY VALUE");
    const char *value_start = in->next;
    if (!lines_rest(in, "the setting's value", &value))
        return false;

    const size_t spaced_size = (size_t)(value_start - key_start);
    const size_t size = spaces_trimmed_size(key_start, spaced_size);
    const char *space = space_first_invisible(key_start, spaced_size);
    if (space && !key.quoted && is_ambiguous(key_start + size, value_start, &value))
        return lines_fail(in,
                          "%s follows " SHOWN_WORD ", so the setting's name may or may not end "
                          "there; expected an ordinary space",
                          space, key.text);

    /* The key is checked as it is written, so that an escape can still name an old recording's. */
    return (settings_check_typed_key(key_start, size, &error) &&
            settings_set(settings, key.text, value.text, &error)) ||
           lines_fail(in, "%s", error.message);
}

void setting_write(const char *assignment, buffer *out)
{
    const char *equals = strchr(assignment, '=');
    char *key = equals ? strndup(assignment, (size_t)(equals - assignment)) : NULL;
    out->failed |= equals && !key;
    if (!key)
        return;

    const char *value = equals + 1;
    put_format(out, "set");
    if (space_first_invisible(key, strlen(key)))
        put_quoted(out, key, strlen(key));
    else
        put_word(out, key);
    if (*value == '=' || space_first_invisible(value, strlen(value)))
        put_quoted(out, value, strlen(value));
    else
        put_rest(out, value);
    put_u8(out, '\n');
    free(key);
}
