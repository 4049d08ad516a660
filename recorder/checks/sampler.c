/* Hashes the sound and the state, and has the picture sampled. */
#include "recorder/checks/sampler.h"

#include <stdlib.h>

bool sampler_init(sampler *self)
{
    self->audio = XXH3_createState();
    return self->audio && screen_sampler_init(&self->screen);
}

void sampler_clear(sampler *self)
{
    screen_sampler_clear(&self->screen);
    XXH3_freeState(self->audio);
    state_clear(&self->state);
    free(self->field_hashes.items);
    watcher_clear(&self->watched);
}

void sampler_hear(sampler *self, const int16_t *sound, size_t sample_count)
{
    if (!self->heard)
        XXH3_64bits_reset(self->audio);
    self->heard = true;
    if (!BIG_ENDIAN_MACHINE) {
        XXH3_64bits_update(self->audio, sound, sample_count * sizeof *sound);
        return;
    }
    for (size_t i = 0; i < sample_count; i++) {
        const uint16_t swapped = __builtin_bswap16((uint16_t)sound[i]);
        XXH3_64bits_update(self->audio, &swapped, sizeof swapped);
    }
}

static uint64_t hash_state(sampler *self, rp_system *system)
{
    field_table *table = &self->state.table;
    if (system->describe &&
        !state_visit(&self->state, STATE_CHECKED, system->describe, system->describe_user))
        system_fail(system, &self->state.error);
    if (self->watched.ask)
        watcher_read(&self->watched, system, table);
    if (!LIST_RESERVE(&self->field_hashes, table->count)) {
        rp_fail(system, RP_BAD_FILE, "out of memory");
        return 0;
    }

    uint64_t sum = 0;
    const watched_field *watched = self->watched.fields.items;
    const watched_field *end = watched ? watched + self->watched.fields.count : NULL;
    self->field_hashes.count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const bool is_watched = watched != end && watched->column == i;
        self->field_hashes.items[i] = is_watched ? watched++->hash : field_hash(&table->items[i]);
        sum += self->field_hashes.items[i];
    }
    return sum;
}

samples sampler_take(sampler *self, rp_system *system, const rp_frame *frame)
{
    screen_sampler_take(&self->screen, system, frame);
    const virtual_clock *clock = &system->clock;
    samples taken = {.values = {
                         [CHANNEL_STATE] = hash_state(self, system),
                         [CHANNEL_SCREEN] = self->screen.value,
                         [CHANNEL_AUDIO] = self->heard ? XXH3_64bits_digest(self->audio) : 0,
                         [CHANNEL_RANDOM] = system->random.draws_hash,
                         [CHANNEL_DELAY] = clock->delay_us,
                     }};
    if (clock->padding_us == 0 && clock_offset_us(clock) > clock->delay_us)
        taken.wait_us = clock_offset_us(clock) - clock->delay_us;
    self->heard = false;
    return taken;
}
