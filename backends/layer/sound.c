/* Starts the system's stream anew whenever the mixer's format changes. */
#include "backends/layer/sound.h"

#include "backends/layer/layer.h"

static void fill(void *user, int16_t *samples, size_t frames)
{
    (void)frames;
    game_sound *sound = user;
    sound->filling_task = layer.threads->own_id();
    mixer_fill(&sound->mixer, samples);
    sound->filling_task = 0;
}

/* A callback may be waiting for its turn in the middle of a block. */
static void finish_block(game_sound *sound)
{
    thread_wait wait = {"the sound device", .test = wait_has_no_owner,
                        .owner = &sound->filling_task};
    if (layer_takes_turn() && !wait_has_no_owner(&wait) &&
        sound->filling_task != layer.threads->own_id())
        layer.threads->wait(&wait, NEVER);
}

bool sound_add(sound_source *source)
{
    game_sound *sound = &layer.sound;
    finish_block(sound);
    if (!mixer_add(&sound->mixer, source))
        return false;
    if (sound->mixer.first == source)
        rp_audio_start(layer.run.system, &source->format, fill, sound);
    return true;
}

void sound_remove(sound_source *source)
{
    game_sound *sound = &layer.sound;
    finish_block(sound);
    const bool was_first = sound->mixer.first == source;
    mixer_remove(&sound->mixer, source);
    const sound_source *next = sound->mixer.first;
    if (was_first && layer.run.system)
        rp_audio_start(layer.run.system, next ? &next->format : &source->format, next ? fill : NULL,
                       sound);
    if (!next)
        speaker_close(&sound->speaker);
}

void sound_play(void *user, const rp_audio_format *format, const int16_t *samples, size_t frames)
{
    (void)user;
    if (!(rp_mode(layer.run.system) & RP_MODE_HEADLESS))
        speaker_play(&layer.sound.speaker, format, samples, frames);
}
