/* The rules, which the plug-in and the SDL program share. */
#include "test/runner/shifts/hopper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *find_word(const char *start)
{
    const char *words = getenv("HOPPER");
    const char *found = words ? strstr(words, start) : NULL;
    return found ? found + strlen(start) : NULL;
}

int32_t hopper_setting(const char *name, int32_t fallback)
{
    const char *rest = find_word(name);
    if (!rest)
        return fallback;
    return *rest == '=' ? (int32_t)strtol(rest + 1, NULL, 10) : 1;
}

static int32_t planted(const hopper *self, const char *name)
{
    char start[32];
    snprintf(start, sizeof start, "%s=%d,", name, self->frame);
    const char *rest = find_word(start);
    return rest ? (int32_t)strtol(rest, NULL, 10) : 0;
}

static bool has_bug(const hopper *self, const char *name)
{
    return self->frame >= hopper_setting(name, INT32_MAX);
}

bool hopper_is_playing(const hopper *self)
{
    return self->loaded >= planted(self, "load") + planted(self, "spin");
}

static void fill(hopper *self, uint32_t colour)
{
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        self->pixels[i] = colour;
}

static void play(hopper *self)
{
    if (self->walks)
        self->x += has_bug(self, "speed") ? 1 : 2;
    if (self->jumps && self->y == 0) {
        self->rise = has_bug(self, "jump") ? 4 : 3;
        self->beep_left = SOUND_RATE_HZ / 10;
    }
    self->jumps = false;
    if (self->y > 0 || self->rise > 0)
        self->y += self->rise--;
}

static void draw(hopper *self)
{
    const int32_t timer = hopper_setting("timer", 0);
    fill(self, self->frame == hopper_setting("glitch", -1) ? 0xff00ff : 0x102040);
    self->pixels[(HEIGHT - 1 - self->y) * WIDTH + self->x % WIDTH] =
        has_bug(self, "colour") ? 0xff0000 : 0xffffff;
    self->pixels[0] = (uint32_t)self->x;
    self->pixels[1] = hopper_setting("still", 0) ? 0 : (uint32_t)self->frame;
    self->pixels[2] = (uint32_t)(timer == 1 ? self->ticks / 3 % 2 : timer == 2 ? self->ticks : 0);
}

void hopper_step(hopper *self)
{
    if (!hopper_is_playing(self)) {
        fill(self, 0x404040 + (uint32_t)self->frame);
        self->pixels[0] = planted(self, "spin") ? (uint32_t)self->loaded : 0;
        self->loaded++;
        return;
    }
    if (planted(self, "wait"))
        self->delay(self, (uint32_t)planted(self, "wait"));
    play(self);
    draw(self);
    self->frame++;
    self->loaded = 0;
}

void hopper_pace(hopper *self)
{
    if (!hopper_setting("grid", 0)) {
        self->delay(self, (uint32_t)hopper_setting("pace", 10) + has_bug(self, "slow"));
        return;
    }
    const uint64_t sixtieth = self->now_us(self) * 60 / 1000000;
    while (self->now_us(self) * 60 / 1000000 == sixtieth)
        self->delay(self, 1);
}

void hopper_tick(hopper *self)
{
    self->ticks += has_bug(self, "tick") ? 2 : 1;
}

void hopper_make_sound(hopper *self, int16_t *samples, size_t count)
{
    const uint32_t pitch = 900 + 100 * (uint32_t)(self->ticks % 7) + has_bug(self, "tune");
    for (size_t i = 0; i < count; i++) {
        self->phase += pitch;
        samples[i] = (int16_t)(self->phase % 8000 + (self->beep_left % 16) * 200);
        self->beep_left -= self->beep_left > 0;
    }
}
