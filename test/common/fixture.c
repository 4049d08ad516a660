/* A system with no recorder behind it, and a tap that takes notes. */
#include "test/common/fixture.h"

#include "common/iteration.h"

static bench the_bench;

static void begin_iteration(void *context)
{
    (void)context;
}

static void input(void *context, const rp_event *event, uint32_t offset_us)
{
    (void)context, (void)event;
    the_bench.sampled++;
    the_bench.last_offset_us = offset_us;
}

static void audio(void *context, const int16_t *samples, size_t frames)
{
    (void)context, (void)samples;
    the_bench.audio_frames += frames;
}

static void mark(void *context, const char *name)
{
    (void)context, (void)name;
}

static bool recall_file(void *context, file_kind kind, const char *name, buffer *out)
{
    (void)context, (void)kind, (void)name, (void)out;
    return false;
}

static void keep_file(void *context, file_kind kind, const char *name, rp_bytes bytes)
{
    (void)context, (void)kind, (void)name, (void)bytes;
    the_bench.kept_files++;
}

static void end_iteration(void *context, const rp_frame *frame, bool presented)
{
    (void)context, (void)frame;
    the_bench.last_delay_us = the_bench.system.clock.delay_us;
    the_bench.last_presented = presented;
}

rp_system *bench_start(bench **notes)
{
    static const tap noting = {begin_iteration, input,         audio, mark, recall_file,
                               keep_file,       end_iteration, NULL,  NULL};
    system_clear(&the_bench.system);
    the_bench = (bench){0};
    system_init(&the_bench.system, &(rp_setup){RP_SETUP_HEAD}, &the_bench.conditions, &noting,
                NULL);
    system_begin_iteration(&the_bench.system);
    if (notes)
        *notes = &the_bench;
    return &the_bench.system;
}

size_t drain(rp_system *system)
{
    size_t count = 0;
    for (rp_event event; rp_poll(system, &event);)
        count++;
    return count;
}
