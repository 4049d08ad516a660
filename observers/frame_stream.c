/* Encodes and decodes the messages of a frame stream. */
#include "observers/frame_stream.h"

#include "common/units.h"
#include "recorder/format/picture.h"

bool stream_frame_decode(stream_frame *frame, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    frame->began_us = take_u64(&in);
    frame->ended_us = take_u64(&in);
    frame->picture = take_bytes(&in, in.left);
    return !in.failed && frame->began_us <= frame->ended_us;
}

void stream_sound_send(const parent_link *link, uint64_t earliest_us, const rp_audio_format *format,
                       const int16_t *sound, size_t frames, buffer *message)
{
    buffer_rewind(message);
    put_u64(message, earliest_us);
    put_varint(message, format->rate_hz);
    put_u8(message, (uint8_t)format->channels);
    put_bytes(message, sound, frames * format->channels * sizeof *sound);
    link_send(link, MESSAGE_STREAM_SOUND, message);
}

bool stream_sound_decode(stream_sound *sound, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    sound->earliest_us = take_u64(&in);
    sound->rate_hz = (uint32_t)take_varint(&in, UINT32_MAX);
    sound->channels = take_u8(&in);
    sound->samples = take_bytes(&in, in.left);
    return !in.failed && sound->rate_hz > 0 && sound->channels > 0 &&
           sound->samples.size % (sound->channels * sizeof(int16_t)) == 0;
}

bool stream_aspect_ratio_decode(double *ratio, rp_bytes payload)
{
    if (payload.size == sizeof *ratio)
        memcpy(ratio, payload.data, sizeof *ratio);
    return payload.size == sizeof *ratio;
}

typedef struct frame_stream {
    uint64_t ended_us;   /* of the last iteration */
    buffer unsent;       /* the latest picture */
    double aspect_ratio; /* that was last sent */
    buffer message;
} frame_stream;

/* After a restart of the game, the stream goes on where it was. */
static void start(const observation *seen)
{
    const virtual_clock *clock = &seen->system->clock;
    ((frame_stream *)seen->state)->ended_us = clock->start_us - clock->lag_ms * US_PER_MS;
}

static void send_aspect_ratio(const observation *seen)
{
    frame_stream *self = seen->state;
    if (self->aspect_ratio == seen->system->aspect_ratio)
        return;
    self->aspect_ratio = seen->system->aspect_ratio;
    buffer_rewind(&self->message);
    put_bytes(&self->message, &self->aspect_ratio, sizeof self->aspect_ratio);
    link_send(seen->link, MESSAGE_STREAM_ASPECT_RATIO, &self->message);
}

static void send_frame(const observation *seen, const rp_frame *frame)
{
    frame_stream *self = seen->state;
    const uint64_t now_us = seen->system->clock.now_us;
    if (frame) {
        send_aspect_ratio(seen);
        buffer_rewind(&self->unsent);
        picture_encode(frame, &self->unsent);
    }
    if (seen->system->iteration >= seen->argument) {
        buffer_rewind(&self->message);
        put_u64(&self->message, self->ended_us);
        put_u64(&self->message, now_us);
        put_bytes(&self->message, self->unsent.data, self->unsent.size);
        link_send(seen->link, MESSAGE_STREAM_FRAME, &self->message);
        buffer_rewind(&self->unsent);
    }
    self->ended_us = now_us;
}

/* Earlier sound is sent too, since some may be made well before it is heard. */
static void send_sound(const observation *seen, const int16_t *sound, size_t frames)
{
    frame_stream *self = seen->state;
    const audio_stream *audio = &seen->system->audio;
    stream_sound_send(seen->link,
                      audio->start_us > self->ended_us ? audio->start_us : self->ended_us,
                      &audio->format, sound, frames, &self->message);
}

static void clear(void *state)
{
    frame_stream *self = state;
    buffer_clear(&self->unsent);
    buffer_clear(&self->message);
}

const observer frame_stream_observer = {
    "film-from",         sizeof(frame_stream),        .needs_frames = true, .start = start,
    .sound = send_sound, .end_iteration = send_frame, .clear = clear};
