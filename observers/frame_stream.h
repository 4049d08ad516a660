/* Sends the pictures of a run from the iteration that is its argument, and all of its sound, each
 * with its time. */
#ifndef OBSERVERS_FRAME_STREAM_H
#define OBSERVERS_FRAME_STREAM_H

#include "observers/observers.h"

/* The payload of MESSAGE_STREAM_FRAME: one iteration. */
typedef struct stream_frame {
    uint64_t began_us, ended_us;
    rp_bytes picture; /* see picture_decode(); empty where there is no new one */
} stream_frame;

/* The payload of MESSAGE_STREAM_SOUND. It follows the sound before it, but is not heard before
 * `earliest_us`. */
typedef struct stream_sound {
    uint64_t earliest_us;
    uint32_t rate_hz, channels;
    rp_bytes samples; /* whole frames, in the machine's byte order */
} stream_sound;

/* Sends one, with `message` as its working memory. */
void stream_sound_send(const parent_link *link, uint64_t earliest_us, const rp_audio_format *format,
                       const int16_t *sound, size_t frames, buffer *message);

/* For the parent. These point into the payload. False where it is malformed. */
bool stream_frame_decode(stream_frame *frame, rp_bytes payload);
bool stream_sound_decode(stream_sound *sound, rp_bytes payload);

/* The payload of MESSAGE_STREAM_ASPECT_RATIO, which holds for the pictures that follow. */
bool stream_aspect_ratio_decode(double *ratio, rp_bytes payload);

#endif
