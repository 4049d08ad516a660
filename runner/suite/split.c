/* Cuts a replay at keyframes, and joins the verdicts. */
#include "runner/suite/split.h"

#include "observers/observers.h"
#include "recorder/recording.h"
#include "recorder/seek/seek_point.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct segment {
    struct split *owner;
    uint64_t start, done; /* in iterations */
    bool matches_next;    /* it has ended in the state that the next one starts from */
} segment;

typedef struct split {
    job whole;
    pool *workers;
    size_t count, ended;
    bool in_doubt;
    uint64_t iterations;
    verdict joined;
    segment segments[]; /* room for the pool's width */
} split;

static bool is_last(const segment *part)
{
    return part == &part->owner->segments[part->owner->count - 1];
}

/* One segment for each core, as equal as the keyframes allow. */
static void cut(split *self, const medium *from)
{
    const size_t width = pool_width(self->workers);
    for (size_t i = 1; i < width; i++) {
        const uint64_t start = seek_last_restorable(from, self->iterations * i / width);
        if (start > self->segments[self->count - 1].start)
            self->segments[self->count++] = (segment){self, .start = start};
    }
}

static void note_progress(void *user, uint64_t iterations)
{
    segment *part = user;
    const split *self = part->owner;
    part->done = iterations > part->start ? iterations - part->start : 0;
    uint64_t sum = 0;
    for (size_t i = 0; i < self->count; i++)
        sum += self->segments[i].done;
    if (self->whole.on_progress)
        self->whole.on_progress(self->whole.user, sum);
}

static void note_match(void *user, uint8_t type, rp_bytes payload)
{
    (void)payload;
    ((segment *)user)->matches_next |= type == MESSAGE_KEYFRAME_MATCH;
}

static void end_segment(void *user, const verdict *judged)
{
    const segment *part = user;
    split *self = part->owner;
    self->in_doubt |= judged->result != RESULT_MATCH || !(is_last(part) || part->matches_next);
    self->joined.wall_us += judged->wall_us;
    comparisons_add(&self->joined.compared, &judged->compared);
    warnings_add_all(&self->joined.warnings, &judged->warnings);
    if (++self->ended < self->count)
        return;

    self->joined.iterations = self->iterations;
    verdict_note(&self->joined, RESULT_MATCH,
                 "%" PRIu64 " iterations replayed as expected, in %zu segments", self->iterations,
                 self->count);
    if (self->in_doubt)
        pool_add(self->workers, &self->whole);
    else
        job_end(&self->whole, &self->joined);
    free(self);
}

static void add_segment(segment *part)
{
    job work = part->owner->whole;
    work.options.from = (optional_number){part->start > 0, part->start};
    if (!is_last(part)) {
        work.options.iterations = (optional_number){true, part[1].start};
        options_request_observer(&work.options, &keyframe_match_observer, part[1].start);
    }
    work.result = NULL;
    work.output = NULL;
    work.user = part;
    work.on_progress = note_progress;
    work.on_message = note_match;
    work.on_end = end_segment;
    pool_add(part->owner->workers, &work);
}

void split_add(pool *workers, const job *whole, uint64_t iterations)
{
    recording opened;
    rp_error error;
    split *self = calloc(1, sizeof *self + pool_width(workers) * sizeof(segment));
    if (self && iterations > 0 && !whole->options.iterations.given &&
        recording_open(&opened, whole->options.replay, &error)) {
        *self = (split){*whole, workers, .count = 1, .iterations = iterations};
        self->segments[0].owner = self;
        cut(self, &opened.medium);
        recording_close(&opened);
    }

    const size_t count = self ? self->count : 0;
    if (count < 2) {
        free(self);
        pool_add(workers, whole);
        return;
    }
    for (size_t i = 0; i < count; i++)
        add_segment(&self->segments[i]);
}
