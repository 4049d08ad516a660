/* The picture and sound that a core puts out, and their pace. */
#ifndef ENGINES_LIBRETRO_OUTPUT_H
#define ENGINES_LIBRETRO_OUTPUT_H

#include <reprise/system.h>

#include <libretro-common/libretro.h>

enum { CORE_CHANNELS = 2, CORE_GATHERED_FRAMES = 1024 };

typedef struct core_output {
    rp_system *system;
    bool open; /* only what comes during retro_run() counts */
    int32_t period_us;
    int32_t rate_hz; /* 0 for a core without sound */

    int32_t pixel_format;  /* an enum retro_pixel_format */
    int32_t width, height; /* of the last picture */
    double aspect_ratio;
    rp_frame frame; /* of this retro_run(); no pixels where it repeats the last */
    uint8_t *pixels;
    size_t capacity;

    int16_t gathered[CORE_GATHERED_FRAMES * CORE_CHANNELS]; /* samples that came one by one */
    size_t gathered_frames;
} core_output;

void core_output_set_geometry(core_output *output, const struct retro_game_geometry *geometry);

/* These return false for what cannot be played; the first also fails the run. */
bool core_output_set_av_info(core_output *output, const struct retro_system_av_info *info);
bool core_output_set_format(core_output *output, enum retro_pixel_format format);

/* Around retro_run(). */
void core_output_begin(core_output *output);
void core_output_end(core_output *output);

void core_output_picture(core_output *output, const void *pixels, unsigned width, unsigned height,
                         size_t pitch);
void core_output_sample(core_output *output, int16_t left, int16_t right);
void core_output_samples(core_output *output, const int16_t *samples, size_t frames);

void core_output_visit(core_output *output, rp_state *state);
void core_output_clear(core_output *output);

#endif
