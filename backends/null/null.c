/* The backend of headless runs. */
#include "backends/backend.h"

static void gather_nothing(backend *self, rp_system *system)
{
    (void)self;
    (void)system;
}

static void show_nothing(backend *self, const rp_frame *frame, double aspect_ratio)
{
    (void)self;
    (void)frame;
    (void)aspect_ratio;
}

static void play_nothing(backend *self, const rp_audio_format *format, const int16_t *samples,
                         size_t frames)
{
    (void)self;
    (void)format;
    (void)samples;
    (void)frames;
}

static void free_nothing(backend *self)
{
    (void)self;
}

backend *null_backend_open(void)
{
    /* It is never written to, so all runs can share it. */
    static backend shared = {gather_nothing, show_nothing, play_nothing, free_nothing};
    return &shared;
}
