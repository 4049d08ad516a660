/* The game's sound, made as the virtual clock advances. */
#ifndef COMMON_AUDIO_H
#define COMMON_AUDIO_H

#include <reprise/system.h>

typedef struct audio_stream {
    rp_audio_format format; /* its rate is 0 until the sound is started */
    rp_audio_function *function;
    void *user;
    int16_t *samples;
    uint64_t start_us;    /* postponing can move it past the clock, or below 0 */
    uint64_t frames;      /* made by the function since start_us */
    int64_t postponed_us; /* by which start_us has been moved */
} audio_stream;

bool audio_start(audio_stream *audio, const rp_audio_format *format, rp_audio_function *function,
                 void *user, uint64_t now_us, rp_error *error);

/* What `frames` must have reached when the clock reads `now_us`. */
uint64_t audio_frames_due(const audio_stream *audio, uint64_t now_us);

/* The first time at which more frames are due than have been made. */
uint64_t audio_next_due_us(const audio_stream *audio);

/* Has the function fill `samples` with the next frames towards `due`, and returns their number. */
size_t audio_make_chunk(audio_stream *audio, uint64_t due);

/* The same with silence, and without calling the function. */
size_t audio_skip_chunk(audio_stream *audio, uint64_t due);

void audio_visit(audio_stream *audio, uint64_t now_us, rp_state *state);
void audio_clear(audio_stream *audio);

#endif
