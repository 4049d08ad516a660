/* The channels on which each iteration is checked. */
#ifndef RECORDER_FORMAT_CHANNELS_H
#define RECORDER_FORMAT_CHANNELS_H

#include "common/error.h"

typedef enum channel {
    CHANNEL_STATE,
    CHANNEL_SCREEN,
    CHANNEL_AUDIO,
    CHANNEL_RANDOM,
    CHANNEL_DELAY,
    CHANNEL_END,
    CHANNEL_COUNT,
    SAMPLED_CHANNEL_COUNT = CHANNEL_END /* those before it have a value in each iteration */
} channel;

/* A set of channels is a bit for each. */
#define CHANNEL_BIT(number) (UINT32_C(1) << (number))
enum {
    ALL_CHANNELS = (1 << CHANNEL_COUNT) - 1,
    SAMPLED_CHANNELS = (1 << SAMPLED_CHANNEL_COUNT) - 1,
    CHANNELS_TEXT_SIZE = 64
};

const char *channel_name(channel number);

/* Reads "screen,state" (spaces and any letter case allowed) or "all". */
bool channels_parse(const char *text, uint32_t *channels, rp_error *error);

/* The names, with `separator` between them. */
const char *channels_text(char out[CHANNELS_TEXT_SIZE], uint32_t channels, const char *separator);

#endif
