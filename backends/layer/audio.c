/* Asks the game's callback, or its queue, for each block of sound as it falls due. */
#include "backends/layer/audio.h"

#include "backends/layer/conversion.h"
#include "backends/layer/samples.h"
#include "backends/layer/sound.h"
#include "common/units.h"

#include <unistd.h>

enum {
    FIRST_OWN_DEVICE = 64, /* past all of SDL's */
    DEFAULT_RATE_HZ = 22050,
    DEFAULT_CHANNELS = 2,
    DEFAULT_BLOCK_MS = 46,
    RELEASE1_BLOCK_FRAMES = 1024,
    MS_PER_SECOND = 1000,
    MAX_CHANNELS = 8,
    UNSIGNED_SILENCE = 0x80
};

/* 0 finds a closed one. */
static audio_device *find_device(SDL_AudioDeviceID id)
{
    for (size_t i = 0; i < MAX_AUDIO_DEVICES; i++) {
        if (layer.audio[i].id == id)
            return &layer.audio[i];
    }
    return NULL;
}

audio_device *audio_device_of(SDL_AudioDeviceID id)
{
    return id ? find_device(id) : NULL;
}

/* ---- The lock, which has a use only where the callback has a thread of its own ---- */

static void lock(audio_device *device)
{
    if (!layer_takes_turn())
        return;
    layer.threads->give_way_to_lock_waits(device);
    const pid_t task = layer.threads->own_id();
    thread_wait wait = {"the lock of a sound device", device, .test = wait_has_no_owner,
                        .owner = &device->locking_task};
    if (!wait_has_no_owner(&wait) && device->locking_task != task)
        layer.threads->wait(&wait, NEVER);
    device->locking_task = task;
    device->lock_depth++;
}

static void unlock(audio_device *device)
{
    if (device->lock_depth > 0 && layer_takes_turn() && --device->lock_depth == 0)
        device->locking_task = 0;
}

void our_SDL_LockAudioDevice(SDL_AudioDeviceID id)
{
    lock(find_device(id));
}

void our_SDL_UnlockAudioDevice(SDL_AudioDeviceID id)
{
    unlock(find_device(id));
}

/* ---- Opening and closing ---- */

static void take_block(const audio_device *device)
{
    const SDL_AudioSpec *spec = &device->spec;
    if (!spec->callback) {
        SDL_AudioStreamGet(device->queued, device->block, (int)spec->size);
        return;
    }
    layer_enter_game();
    spec->callback(spec->userdata, device->block, (int)spec->size);
    layer_leave_game();
}

/* A real device goes on playing meanwhile, and does not ask later for what it has missed. */
static void lock_for_block(audio_device *device)
{
    const rp_system *system = layer.run.system;
    const uint64_t start_us = system->clock.now_us;
    lock(device);
    if (layer.run.pins_answers && device->playing)
        device->missed_blocks = (system->clock.now_us - start_us) * (uint64_t)device->spec.freq /
                                US_PER_SECOND / device->spec.samples;
}

static void fill(void *user, int16_t *samples)
{
    audio_device *device = user;
    const SDL_AudioSpec *spec = &device->spec;
    const bool is_missed = device->missed_blocks > 0;
    device->missed_blocks -= is_missed;
    if (!device->playing || is_missed)
        return;
    SDL_memset(device->block, spec->silence, spec->size);
    lock_for_block(device);
    if (device->playing)
        take_block(device);
    unlock(device);
    conversion_report();
    samples_convert(spec->format, device->block, samples, (size_t)spec->samples * spec->channels);
}

static void close_device(audio_device *device)
{
    device->playing = false;
    device->lock_depth = 0;
    device->locking_task = 0;
    sound_remove(&device->source);
    SDL_FreeAudioStream(device->queued);
    SDL_free(device->block);
    SDL_zerop(device);
}

void audio_stop(void)
{
    for (size_t i = 0; i < MAX_AUDIO_DEVICES; i++) {
        if (layer.audio[i].id)
            close_device(&layer.audio[i]);
    }
    speaker_close(&layer.sound.speaker);
}

static Uint16 default_block_frames(int rate_hz)
{
    if (!layer.run.pins_answers)
        return RELEASE1_BLOCK_FRAMES;
    Uint16 frames = 1;
    while (frames < rate_hz / MS_PER_SECOND * DEFAULT_BLOCK_MS && frames <= INT16_MAX)
        frames *= 2;
    return frames;
}

static SDL_AudioSpec completed(SDL_AudioSpec spec)
{
    spec.freq = spec.freq ? spec.freq : DEFAULT_RATE_HZ;
    spec.format = spec.format ? spec.format : AUDIO_S16SYS;
    spec.channels = spec.channels ? spec.channels : DEFAULT_CHANNELS;
    spec.samples = spec.samples ? spec.samples : default_block_frames(spec.freq);
    spec.silence = SDL_AUDIO_ISSIGNED(spec.format) ? 0 : UNSIGNED_SILENCE;
    spec.size = (Uint32)(sample_size(spec.format) * spec.channels * spec.samples);
    return spec;
}

/* It takes any number of bytes, where release 1 took only whole frames. */
static SDL_AudioStream *new_queue(const SDL_AudioSpec *spec)
{
    const SDL_AudioFormat format = layer.run.pins_answers ? AUDIO_U8 : spec->format;
    const Uint8 channels = layer.run.pins_answers ? 1 : spec->channels;
    return SDL_NewAudioStream(format, channels, spec->freq, format, channels, spec->freq);
}

static bool set_up(audio_device *device, const SDL_AudioSpec *spec)
{
    device->spec = *spec;
    device->block = SDL_malloc(spec->size);
    device->queued = new_queue(spec);
    device->source =
        (sound_source){{(uint32_t)spec->freq, spec->channels, spec->samples}, fill, .user = device};
    return device->block && device->queued && sound_add(&device->source);
}

int audio_open(SDL_AudioDeviceID id, const SDL_AudioSpec *desired, SDL_AudioSpec *obtained)
{
    audio_device *device = find_device(0);
    const SDL_AudioSpec spec = completed(*desired);
    if (layer.sound.mixer.first && !(rp_conditions(layer.run.system)->rules & RULE_MIXED_SOUND))
        return SDL_SetError("A recorded program has one sound device");
    if (!device || find_device(id))
        return SDL_SetError(device ? "That sound device is open" : "Too many open sound devices");
    if (spec.size == 0 || spec.freq < 0 || spec.channels > MAX_CHANNELS)
        return SDL_SetError("Unsupported audio format");
    device->id = id;
    if (!set_up(device, &spec)) {
        close_device(device);
        return SDL_OutOfMemory();
    }
    if (obtained)
        *obtained = spec;
    return 0;
}

SDL_AudioDeviceID our_SDL_OpenAudioDevice(const char *name, int is_capture,
                                          const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                          int allowed_changes)
{
    if (is_capture && layer.run.pins_answers) {
        layer_warn_unpinned("a microphone cannot be recorded, so SDL_OpenAudioDevice() finds none");
        SDL_SetError("No capture support");
        return 0;
    }
    if (is_capture)
        return SDL_OpenAudioDevice(name, is_capture, desired, obtained, allowed_changes);
    SDL_AudioDeviceID id = FIRST_OWN_DEVICE;
    while (find_device(id))
        id++;
    return audio_open(id, desired, obtained) == 0 ? id : 0;
}

void our_SDL_CloseAudioDevice(SDL_AudioDeviceID id)
{
    close_device(find_device(id));
}

/* ---- Playing ---- */

/* As in SDL, no callback is under way once this returns. */
void our_SDL_PauseAudioDevice(SDL_AudioDeviceID id, int paused)
{
    audio_device *device = find_device(id);
    lock(device);
    device->playing = !paused;
    unlock(device);
}

SDL_AudioStatus our_SDL_GetAudioDeviceStatus(SDL_AudioDeviceID id)
{
    return find_device(id)->playing ? SDL_AUDIO_PLAYING : SDL_AUDIO_PAUSED;
}

int our_SDL_QueueAudio(SDL_AudioDeviceID id, const void *data, Uint32 size)
{
    const audio_device *device = find_device(id);
    if (device->spec.callback && layer.run.pins_answers)
        return SDL_SetError("Audio device has a callback, queueing not allowed");
    return SDL_AudioStreamPut(device->queued, data, (int)size);
}

Uint32 our_SDL_GetQueuedAudioSize(SDL_AudioDeviceID id)
{
    our_SDL_GetTicks(); /* the queue is a clock too, and a game may spin on it */
    const audio_device *device = find_device(id);
    return device ? (Uint32)SDL_AudioStreamAvailable(device->queued) : 0;
}

void our_SDL_ClearQueuedAudio(SDL_AudioDeviceID id)
{
    SDL_AudioStreamClear(find_device(id)->queued);
}
