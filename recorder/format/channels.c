/* Names the channels. */
#include "recorder/format/channels.h"

#include "common/text.h"

#include <string.h>

static const char *const names[CHANNEL_COUNT] = {
    [CHANNEL_STATE] = "state",   [CHANNEL_SCREEN] = "screen", [CHANNEL_AUDIO] = "audio",
    [CHANNEL_RANDOM] = "random", [CHANNEL_DELAY] = "delay",   [CHANNEL_END] = "end",
};

const char *channel_name(channel number)
{
    return names[number];
}

static uint32_t channels_named(const char *name)
{
    for (channel number = 0; number < CHANNEL_COUNT; number++) {
        if (text_same_word(name, names[number]))
            return CHANNEL_BIT(number);
    }
    return text_same_word(name, "all") ? ALL_CHANNELS : 0;
}

bool channels_parse(const char *text, uint32_t *channels, rp_error *error)
{
    static const char separators[] = ", \t";
    *channels = 0;
    text += strspn(text, separators);
    do {
        const size_t length = strcspn(text, separators);
        char name[CHANNELS_TEXT_SIZE];
        text_format(name, sizeof name, "%.*s", (int)length, text);
        if (!channels_named(name)) {
            char known[CHANNELS_TEXT_SIZE];
            return error_set(error, RP_BAD_USAGE, "'%s' is not a channel; expected %s or all", name,
                             channels_text(known, ALL_CHANNELS, ", "));
        }
        *channels |= channels_named(name);
        text += length + strspn(text + length, separators);
    } while (*text);
    return true;
}

const char *channels_text(char out[CHANNELS_TEXT_SIZE], uint32_t channels, const char *separator)
{
    out[0] = '\0';
    for (channel number = 0; number < CHANNEL_COUNT; number++) {
        if (channels & CHANNEL_BIT(number))
            text_append(out, CHANNELS_TEXT_SIZE, "%s%s", *out ? separator : "", names[number]);
    }
    return out;
}
