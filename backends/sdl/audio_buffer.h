/* Keeps a little sound queued ahead of the device: enough to have no gaps, too little to be late.
 *
 * Sound comes in bursts, a whole delay at once, so the length of the queue says little. Its lowest
 * length over an interval of play is the buffer's level. The device's clock is not ours, so the
 * level drifts, and is corrected by playing a little faster or slower. */
#ifndef BACKENDS_SDL_AUDIO_BUFFER_H
#define BACKENDS_SDL_AUDIO_BUFFER_H

#include <reprise/system.h>

enum { AUDIO_BUFFER_TARGET_MS = 60, AUDIO_BUFFER_LIMIT_MS = 200, AUDIO_BUFFER_MAX_CHANNELS = 8 };

typedef void audio_buffer_output(void *user, const int16_t *samples, size_t frames);

typedef struct audio_buffer {
    rp_audio_format format;
    audio_buffer_output *output;
    void *user;

    /* The current interval. */
    int64_t supplied_frames; /* those queued at its start, and all since */
    int64_t lowest_frames;

    /* The correction. Positions are in 1/65536 of a frame, from the previous frame. */
    int64_t skip_frames;
    int32_t step;
    int32_t position;
    int16_t previous[AUDIO_BUFFER_MAX_CHANNELS];
} audio_buffer;

void audio_buffer_init(audio_buffer *buffer, const rp_audio_format *format,
                       audio_buffer_output *output, void *user);

/* Passes sound to the output, whose queue now holds `queued_frames`. While the level is near its
 * target, the samples pass unchanged. */
void audio_buffer_feed(audio_buffer *buffer, size_t queued_frames, const int16_t *samples,
                       size_t frames);

#endif
