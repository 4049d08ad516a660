/* Takes pictures and sound from a core, and hands them to the system. */
#include "engines/libretro/output.h"

#include <stdlib.h>
#include <string.h>

enum {
    US_PER_SECOND = 1000000,
    LOWEST_FPS = 5, /* a slower frame would not fit in one iteration */
    HIGHEST_FPS = 1000,
    HIGHEST_RATE_HZ = 4194304
};

static const struct {
    rp_pixel_format format;
    size_t pixel_size;
} formats[] = {
    [RETRO_PIXEL_FORMAT_0RGB1555] = {RP_PIXEL_XRGB1555, sizeof(uint16_t)},
    [RETRO_PIXEL_FORMAT_XRGB8888] = {RP_PIXEL_XRGB8888, sizeof(uint32_t)},
    [RETRO_PIXEL_FORMAT_RGB565] = {RP_PIXEL_RGB565, sizeof(uint16_t)},
};

enum { FORMAT_COUNT = sizeof formats / sizeof formats[0] };

static void flush_samples(core_output *output)
{
    rp_audio_write(output->system, output->gathered, output->gathered_frames);
    output->gathered_frames = 0;
}

static void set_rate(core_output *output, int32_t rate_hz)
{
    if (rate_hz == output->rate_hz || rate_hz == 0)
        return;
    flush_samples(output);
    output->rate_hz = rate_hz;
    const rp_audio_format format = {.rate_hz = (uint32_t)rate_hz, .channels = CORE_CHANNELS};
    rp_audio_start(output->system, &format, NULL, NULL);
}

static int32_t nearest(double positive)
{
    return ((int32_t)(2 * positive) + 1) / 2;
}

/* Each picture brings its own size. */
void core_output_set_geometry(core_output *output, const struct retro_game_geometry *geometry)
{
    if (geometry->aspect_ratio > 0)
        output->aspect_ratio = geometry->aspect_ratio;
    else if (geometry->base_height > 0)
        output->aspect_ratio = (double)geometry->base_width / geometry->base_height;
}

bool core_output_set_av_info(core_output *output, const struct retro_system_av_info *info)
{
    const double fps = info->timing.fps;
    const double rate_hz = info->timing.sample_rate;
    if (!(fps >= LOWEST_FPS && fps <= HIGHEST_FPS && rate_hz >= 0 && rate_hz <= HIGHEST_RATE_HZ)) {
        rp_fail(output->system, RP_BAD_FILE,
                "the core asks for %g frames and %g samples a second; expected %d to %d frames, "
                "and at most %d samples",
                fps, rate_hz, LOWEST_FPS, HIGHEST_FPS, HIGHEST_RATE_HZ);
        return false;
    }
    output->period_us = nearest(US_PER_SECOND / fps);
    set_rate(output, nearest(rate_hz));
    core_output_set_geometry(output, &info->geometry);
    return true;
}

bool core_output_set_format(core_output *output, enum retro_pixel_format format)
{
    if ((size_t)format >= FORMAT_COUNT)
        return false;
    output->pixel_format = (int32_t)format;
    return true;
}

void core_output_begin(core_output *output)
{
    output->open = true;
    output->frame = (rp_frame){0};
}

void core_output_end(core_output *output)
{
    flush_samples(output);
    output->open = false;
    rp_set_aspect_ratio(output->system, output->aspect_ratio);
}

static bool reserve(core_output *output, size_t size)
{
    if (size <= output->capacity)
        return true;
    free(output->pixels);
    output->frame = (rp_frame){0};
    output->pixels = malloc(size);
    output->capacity = output->pixels ? size : 0;
    if (!output->pixels)
        rp_fail(output->system, RP_FAILED, "out of memory");
    return output->pixels != NULL;
}

/* The core's pixels are only sure to be there during this call, so they are copied. */
void core_output_picture(core_output *output, const void *pixels, unsigned width, unsigned height,
                         size_t pitch)
{
    if (!output->open || !pixels || width == 0 || height == 0)
        return;
    const size_t row_size = width * formats[output->pixel_format].pixel_size;
    if (width > RP_MAX_FRAME_SIDE || height > RP_MAX_FRAME_SIDE || pitch < row_size) {
        rp_fail(output->system, RP_BAD_FILE,
                "the core shows an impossible picture (%u by %u pixels, at most %d each way; "
                "pitch %zu)",
                width, height, RP_MAX_FRAME_SIDE, pitch);
        return;
    }
    if (!reserve(output, row_size * height))
        return;
    if (pitch == row_size) {
        memcpy(output->pixels, pixels, row_size * height);
    } else {
        for (size_t y = 0; y < height; y++)
            memcpy(output->pixels + y * row_size, (const uint8_t *)pixels + y * pitch, row_size);
    }
    output->width = (int32_t)width;
    output->height = (int32_t)height;
    output->frame = (rp_frame){output->pixels, output->width, output->height,
                               .format = formats[output->pixel_format].format};
}

void core_output_sample(core_output *output, int16_t left, int16_t right)
{
    if (!output->open)
        return;
    output->gathered[output->gathered_frames * CORE_CHANNELS] = left;
    output->gathered[output->gathered_frames * CORE_CHANNELS + 1] = right;
    if (++output->gathered_frames == CORE_GATHERED_FRAMES)
        flush_samples(output);
}

void core_output_samples(core_output *output, const int16_t *samples, size_t frames)
{
    if (!output->open)
        return;
    flush_samples(output);
    rp_audio_write(output->system, samples, frames);
}

void core_output_visit(core_output *output, rp_state *state)
{
    int32_t rate_hz = output->rate_hz;
    rp_state_range(state, "rate_hz", &rate_hz, 0, HIGHEST_RATE_HZ);
    set_rate(output, rate_hz);
    rp_state_range(state, "period_us", &output->period_us, US_PER_SECOND / HIGHEST_FPS,
                   US_PER_SECOND / LOWEST_FPS);
    rp_state_range(state, "width", &output->width, 0, RP_MAX_FRAME_SIDE);
    rp_state_range(state, "height", &output->height, 0, RP_MAX_FRAME_SIDE);
}

void core_output_clear(core_output *output)
{
    free(output->pixels);
}
