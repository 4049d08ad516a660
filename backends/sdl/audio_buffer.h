/* Keeps a little sound queued ahead of the device: enough to have no gaps, too little to be late.
 *
 * Sound comes in bursts, a whole delay at once, so the length of the queue says little. Its lowest
 * length over a stretch of play is the cushion. The device's clock is not ours, so the cushion
 * drifts, and is steered back by playing a little faster or slower. */
#ifndef BACKENDS_SDL_AUDIO_BUFFER_H
#define BACKENDS_SDL_AUDIO_BUFFER_H

#include <reprise/system.h>

enum { CUSHION_TARGET_MS = 60, CUSHION_LIMIT_MS = 200, CUSHION_MAX_CHANNELS = 8 };

typedef void cushion_output(void *user, const int16_t *samples, size_t frames);

typedef struct sound_cushion {
    rp_audio_format format;
    cushion_output *output;
    void *user;

    /* The current stretch. */
    int64_t supplied_frames; /* those queued at its start, and all since */
    int64_t lowest_frames;

    /* The steering. Positions are in 1/65536 of a frame, from the previous frame. */
    int64_t skip_frames;
    int32_t step;
    int32_t position;
    int16_t previous[CUSHION_MAX_CHANNELS];
} sound_cushion;

void cushion_init(sound_cushion *cushion, const rp_audio_format *format, cushion_output *output,
                  void *user);

/* Passes sound to the output, whose queue now holds `queued_frames`. While the cushion is near its
 * target, the samples pass unchanged. */
void cushion_feed(sound_cushion *cushion, size_t queued_frames, const int16_t *samples,
                  size_t frames);

#endif
