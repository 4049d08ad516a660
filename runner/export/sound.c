/* Plays sound into a file as a device would: what comes early waits, and a gap is silence. */
#include "runner/export/sound.h"

#include "common/os/file.h"
#include "common/units.h"

#include <errno.h>

/* A game that makes its sound frame by frame is always a few samples off. That is no gap. */
enum { SHORTEST_GAP_US = 4000, SILENCE_SIZE = 16384 };

static uint64_t place_at(const export_sound *self, uint64_t time_us)
{
    return time_us / US_PER_SECOND * self->rate_hz +
           time_us % US_PER_SECOND * self->rate_hz / US_PER_SECOND;
}

static size_t frame_size(const export_sound *self)
{
    return self->channels * sizeof(int16_t);
}

static bool write_bytes(export_sound *self, const void *data, size_t size)
{
    self->failure = os_try_write(self->descriptor, data, size);
    return self->failure == 0;
}

static bool write_silence(export_sound *self, uint64_t frames)
{
    static const uint8_t silence[SILENCE_SIZE];
    for (uint64_t left = frames * frame_size(self); left > 0;) {
        const size_t size = left < sizeof silence ? (size_t)left : sizeof silence;
        if (!write_bytes(self, silence, size))
            return false;
        left -= size;
    }
    self->written += frames;
    return true;
}

static void drop_before(export_sound *self, uint64_t place)
{
    const uint64_t wanted = self->place > place ? (self->place - place) * frame_size(self) : 0;
    if (wanted >= self->pending.size)
        return;
    memmove(self->pending.data, self->pending.data + self->pending.size - wanted, (size_t)wanted);
    self->pending.size = (size_t)wanted;
}

static bool write_pending(export_sound *self)
{
    const uint64_t start = place_at(self, self->start_us);
    drop_before(self, start);
    if (self->pending.size == 0)
        return true;
    const uint64_t frames = self->pending.size / frame_size(self);
    if (!write_silence(self, self->place - frames - start - self->written) ||
        !write_bytes(self, self->pending.data, self->pending.size))
        return false;
    self->written += frames;
    buffer_rewind(&self->pending);
    return true;
}

/* A change of format is rare, so the nearest sample will do. */
static void convert(export_sound *self, const stream_sound *heard)
{
    const size_t size = heard->channels * sizeof(int16_t);
    for (size_t at = 0; at < heard->samples.size; at += size) {
        for (self->phase += self->rate_hz; self->phase >= heard->rate_hz; self->place++) {
            self->phase -= heard->rate_hz;
            for (size_t channel = 0; channel < self->channels; channel++)
                put_bytes(&self->pending,
                          heard->samples.data + at + channel % heard->channels * sizeof(int16_t),
                          sizeof(int16_t));
        }
    }
}

bool export_sound_add(export_sound *self, const stream_sound *heard)
{
    if (self->rate_hz == 0) {
        self->rate_hz = heard->rate_hz;
        self->channels = heard->channels;
    }
    const uint64_t earliest = place_at(self, heard->earliest_us);
    if (!self->has_begun)
        drop_before(self, earliest);
    if (earliest > self->place + place_at(self, SHORTEST_GAP_US))
        self->place = earliest;

    convert(self, heard);
    if (self->pending.failed) {
        self->failure = ENOMEM;
        return false;
    }
    return !self->has_begun || write_pending(self);
}

bool export_sound_begin(export_sound *self, uint64_t start_us)
{
    self->has_begun = true;
    self->start_us = start_us;
    return write_pending(self);
}

void export_sound_clear(export_sound *self)
{
    buffer_clear(&self->pending);
}
