/* Chooses the value that stands for a picture. */
#include "recorder/checks/screen_sampler.h"

#include <stdlib.h>

bool screen_sampler_init(screen_sampler *self)
{
    self->hasher = pixel_hasher_new(hash_widest_vectors());
    self->likeness = calloc(1, sizeof *self->likeness);
    return self->hasher && self->likeness;
}

void screen_sampler_clear(screen_sampler *self)
{
    free(self->hasher);
    free(self->likeness);
}

static uint64_t hash_frame(screen_sampler *self, const rp_frame *frame)
{
    static const exclusion_list nothing;
    uint64_t hash = pixel_hash(self->hasher, frame, &self->excluded);
    if (frame->format == RP_PIXEL_INDEXED8) {
        const rp_frame palette = frame_of_palette(frame);
        hash = hash_pair(hash, pixel_hash(self->hasher, &palette, &nothing));
    }
    /* With its X bits set, XRGB8888 is ARGB8888. */
    const uint64_t format = frame->format == RP_PIXEL_XRGB8888 ? RP_PIXEL_ARGB8888 : frame->format;
    return hash_pair(hash, format << 32 | (uint64_t)frame->width << 16 | (uint64_t)frame->height);
}

static uint64_t value_of(const screen_sampler *self, const screen_picture *shown, bool has_rules)
{
    if (self->origin == ORIGIN_CARD)
        return PICTURE_ON_CARD;
    const uint64_t value = shown && self->origin == ORIGIN_CALLS ? shown->calls : self->pixels_hash;
    const bool is_reserved =
        has_rules && check_fingerprint(CHANNEL_SCREEN, value) == PICTURE_ON_CARD;
    return is_reserved ? value - 1 : value;
}

void screen_sampler_take(screen_sampler *self, rp_system *system, const rp_frame *frame)
{
    const screen_picture *shown = system->presenting;
    self->unmeasured = shown ? shown->pixels : frame;
    if (!shown && !frame)
        return;
    self->origin = shown ? shown->origin : ORIGIN_PIXELS;
    self->game_width = shown ? shown->game_width : frame->width;
    self->game_height = shown ? shown->game_height : frame->height;
    self->is_measured = false;
    self->has_pixels = shown && shown->pixels;
    self->libraries = shown ? shown->libraries : "";
    if (self->unmeasured) {
        exclusions_place(&self->excluded, system, shown);
        self->pixels_hash = hash_frame(self, self->unmeasured);
    }
    self->value = value_of(self, shown, system->conditions->rules != 0);
    system->picture_is_unreadable =
        exclusions_hide_picture(&system->excluded, self->game_width, self->game_height);
    self->has_had_visible_picture |= !system->picture_is_unreadable;
    if (self->game_width > self->widest)
        self->widest = self->game_width;
    if (self->game_height > self->tallest)
        self->tallest = self->game_height;
}

const likeness *screen_sampler_measure(screen_sampler *self)
{
    if (self->unmeasured)
        likeness_measure(self->likeness, self->unmeasured, &self->excluded);
    self->is_measured |= self->unmeasured != NULL;
    self->unmeasured = NULL;
    return self->likeness;
}
