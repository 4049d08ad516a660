/* The rules, the picture and the sound, for both the plug-in and the SDL program. */
#include "test/runner/explore/corridor.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LAMP_SIDE = 16, STRIPE_HEIGHT = 4, SPARK_COUNT = 6, SPARK_SIDE = 3 };
enum { NOTE_FRAMES = 10, NOTE_COUNT = 8, CHIME_FRAMES = CORRIDOR_RATE_HZ / 8, VOLUME = 8 };
#define STEP_OF_1_HZ (UINT32_MAX / CORRIDOR_RATE_HZ)

static const char keys[] = "WASD";

static bool shows(const char *what)
{
    const char *chosen = getenv("CORRIDOR_SHOWS");
    return chosen && strcmp(chosen, what) == 0;
}

void corridor_press(corridor *self, int letter)
{
    self->noise += (uint32_t)letter + 1;
    self->doors = letter == keys[self->doors] ? self->doors + 1 : 0;
    if (!keys[self->doors])
        abort();
    if (self->doors > 0 && shows("sound")) {
        self->chime_step = (uint32_t)(900 + 700 * self->doors) * STEP_OF_1_HZ;
        self->chime_frames_left = CHIME_FRAMES;
    }
}

static int32_t roll(corridor *self, uint32_t limit)
{
    self->noise = self->noise * 1664525 + 1013904223;
    return (int32_t)((self->noise >> 16) % limit);
}

void corridor_draw(corridor *self, corridor_fill *fill, void *user)
{
    self->frames++;
    for (int32_t y = 0; y < CORRIDOR_HEIGHT; y += STRIPE_HEIGHT) {
        const uint32_t blue = ((uint32_t)y + self->frames) * 3 % 256;
        fill(user, (corridor_box){0, y, CORRIDOR_WIDTH, STRIPE_HEIGHT, blue});
    }
    for (size_t i = 0; i < SPARK_COUNT; i++) {
        const int32_t x = roll(self, CORRIDOR_WIDTH - SPARK_SIDE);
        const int32_t y = roll(self, CORRIDOR_HEIGHT - SPARK_SIDE);
        fill(user, (corridor_box){x, y, SPARK_SIDE, SPARK_SIDE, 0x00ff00});
    }
    const int32_t place = shows("picture") ? self->doors : 0;
    fill(user, (corridor_box){5 + place * LAMP_SIDE, 11, LAMP_SIDE, LAMP_SIDE, 0xff2000});
}

static int32_t triangle(uint32_t phase)
{
    return (abs((int32_t)(phase >> 22) - 512) - 256) * VOLUME;
}

void corridor_play(corridor *self, int16_t *samples, size_t frames)
{
    const uint32_t note = self->frames / NOTE_FRAMES * 5 % NOTE_COUNT;
    for (size_t i = 0; i < frames; i++) {
        self->music_phase += (220 + 40 * note) * STEP_OF_1_HZ;
        int32_t sample = triangle(self->music_phase);
        if (self->chime_frames_left > 0) {
            self->chime_frames_left--;
            self->chime_phase += self->chime_step;
            sample += triangle(self->chime_phase);
        }
        samples[i] = (int16_t)sample;
    }
}
