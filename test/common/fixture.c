/* A system with no recorder behind it, and a tap that takes notes. */
#include "test/common/fixture.h"

#include "common/iteration.h"

static fixture the_fixture;

static void begin_iteration(void *context)
{
    (void)context;
}

static void input(void *context, const rp_event *event, uint32_t offset_us)
{
    (void)context, (void)event;
    the_fixture.sampled++;
    the_fixture.last_offset_us = offset_us;
}

static void audio(void *context, const int16_t *samples, size_t frames)
{
    (void)context, (void)samples;
    the_fixture.audio_frames += frames;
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
    the_fixture.kept_files++;
}

static void end_iteration(void *context, const rp_frame *frame, bool presented)
{
    (void)context, (void)frame;
    the_fixture.last_delay_us = the_fixture.system.clock.delay_us;
    the_fixture.last_presented = presented;
}

rp_system *fixture_start(fixture **notes)
{
    static const tap noting = {begin_iteration, input,         audio, mark, recall_file,
                               keep_file,       end_iteration, NULL,  NULL, .warn = NULL};
    system_clear(&the_fixture.system);
    the_fixture = (fixture){0};
    system_init(&the_fixture.system, &(rp_setup){RP_SETUP_HEAD}, &the_fixture.conditions, &noting,
                NULL);
    system_begin_iteration(&the_fixture.system);
    if (notes)
        *notes = &the_fixture;
    return &the_fixture.system;
}

size_t drain(rp_system *system)
{
    size_t count = 0;
    for (rp_event event; rp_poll(system, &event);)
        count++;
    return count;
}
