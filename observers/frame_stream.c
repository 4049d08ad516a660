/* Encodes and decodes the messages of a film. */
#include "observers/frame_stream.h"

#include "recorder/format/picture.h"

bool film_shot_decode(film_shot *shot, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    shot->began_us = take_u64(&in);
    shot->ended_us = take_u64(&in);
    shot->picture = take_bytes(&in, in.left);
    return !in.failed && shot->began_us <= shot->ended_us;
}

bool film_sound_decode(film_sound *sound, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    sound->earliest_us = take_u64(&in);
    sound->rate_hz = (uint32_t)take_varint(&in, UINT32_MAX);
    sound->channels = take_u8(&in);
    sound->samples = take_bytes(&in, in.left);
    return !in.failed && sound->rate_hz > 0 && sound->channels > 0 &&
           sound->samples.size % (sound->channels * sizeof(int16_t)) == 0;
}

void film_send_shot(film_camera *self, const parent_link *link, const rp_system *system,
                    const rp_frame *frame, uint64_t first)
{
    if (frame) {
        buffer_rewind(&self->unsent);
        picture_encode(frame, &self->unsent);
    }
    if (system->iteration >= first) {
        buffer_rewind(&self->message);
        put_u64(&self->message, self->ended_us);
        put_u64(&self->message, system->clock.now_us);
        put_bytes(&self->message, self->unsent.data, self->unsent.size);
        link_send(link, LINK_FILM_SHOT, &self->message);
        buffer_rewind(&self->unsent);
    }
    self->ended_us = system->clock.now_us;
}

void film_send_sound(film_camera *self, const parent_link *link, const rp_system *system,
                     const int16_t *sound, size_t frames)
{
    const audio_stream *audio = &system->audio;
    buffer_rewind(&self->message);
    put_u64(&self->message, audio->start_us > self->ended_us ? audio->start_us : self->ended_us);
    put_varint(&self->message, audio->format.rate_hz);
    put_u8(&self->message, (uint8_t)audio->format.channels);
    put_bytes(&self->message, sound, frames * audio->format.channels * sizeof *sound);
    link_send(link, LINK_FILM_SOUND, &self->message);
}

void film_camera_clear(film_camera *self)
{
    buffer_clear(&self->unsent);
    buffer_clear(&self->message);
}
