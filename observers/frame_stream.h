/* Film: the pictures and sound of a run, with their times, as a child sends them to its parent. */
#ifndef OBSERVERS_FRAME_STREAM_H
#define OBSERVERS_FRAME_STREAM_H

#include "common/system.h"
#include "recorder/session/link.h"

/* The payload of LINK_FILM_SHOT: one iteration. */
typedef struct film_shot {
    uint64_t began_us, ended_us;
    rp_bytes
        picture; /* see picture_decode(); empty where the picture has not been presented anew */
} film_shot;

/* The payload of LINK_FILM_SOUND. It follows the sound before it, but is not heard before
 * `earliest_us`. */
typedef struct film_sound {
    uint64_t earliest_us;
    uint32_t rate_hz, channels;
    rp_bytes samples; /* whole frames, in the machine's byte order */
} film_sound;

/* These point into the payload. False where it is malformed. */
bool film_shot_decode(film_shot *shot, rp_bytes payload);
bool film_sound_decode(film_sound *sound, rp_bytes payload);

/* The child's side. A zeroed one is ready. */
typedef struct film_camera {
    uint64_t ended_us; /* of the last iteration */
    buffer unsent;     /* the latest picture */
    buffer message;
} film_camera;

/* Call at the end of every iteration. Shots are sent from the iteration `first` on. */
void film_send_shot(film_camera *self, const parent_link *link, const rp_system *system,
                    const rp_frame *frame, uint64_t first);

/* Call with all sound, since some may be made well before it is heard. */
void film_send_sound(film_camera *self, const parent_link *link, const rp_system *system,
                     const int16_t *sound, size_t frames);

void film_camera_clear(film_camera *self);

#endif
