/* Compares this build with a known-good one or, failing that, with the pictures in the file. */
#include "runner/suite/area_search.h"

#include "observers/differing_area.h"
#include "observers/line_hashes.h"

#include <stdlib.h>

typedef struct search {
    small_area *result;
    pool *workers;
    job now;
    uint64_t iterations; /* up to the last that differs */
    line_hashes of_good, of_now;
    line_hashes *awaited;
    void (*on_end)(void *user);
    void *user;
} search;

bool area_search_is_due(const verdict *judged)
{
    return judged->result == RESULT_DIVERGED && !judged->expect_failed &&
           judged->shifts.count == 0 && judged->differing.channels == CHANNEL_BIT(CHANNEL_SCREEN);
}

static void take_message(void *user, uint8_t type, rp_bytes payload)
{
    search *self = user;
    if (type == MESSAGE_LINE_HASHES)
        line_hashes_decode(self->awaited, payload);
    else if (type == MESSAGE_DIFFERING_AREA)
        self->result->area = differing_area_decode(payload);
}

/* Nobody has asked for this replay, so it must not change real files a second time. */
static void replay(search *self, job work, const observer *watcher,
                   void (*on_end)(void *user, const verdict *judged))
{
    options_request_observer(&work.options, watcher, 0);
    work.options.iterations = (optional_number){true, self->iterations};
    work.options.allow_write = (string_list){0};
    work.user = self;
    work.on_message = take_message;
    work.on_end = on_end;
    pool_add(self->workers, &work);
}

static void finish(void *user, const verdict *judged)
{
    (void)judged;
    search *self = user;
    self->on_end(self->user);
    free(self);
}

static void compare_builds(void *user, const verdict *judged)
{
    search *self = user;
    const rectangle area = line_hashes_compare(&self->of_good, &self->of_now);
    if (area_is_small(area, self->of_good.width, self->of_good.height))
        *self->result = (small_area){area, .is_exact = true};
    finish(self, judged);
}

static void end_good_build(void *user, const verdict *judged)
{
    search *self = user;
    self->awaited = &self->of_now;
    if (verdict_status(judged) == RP_OK && self->of_good.width > 0)
        replay(self, self->now, &line_hashes_observer, compare_builds);
    else
        replay(self, self->now, &differing_area_observer, finish);
}

void area_search_start(small_area *result, pool *workers, const verdict *judged, const job *good,
                       const job *now, void (*on_end)(void *user), void *user)
{
    search *self = calloc(1, sizeof *self);
    if (!self) {
        on_end(user);
        return;
    }
    self->result = result;
    self->workers = workers;
    self->now = *now;
    self->iterations = judged->differing.last + 1;
    self->awaited = &self->of_good;
    self->on_end = on_end;
    self->user = user;
    if (good)
        replay(self, *good, &line_hashes_observer, end_good_build);
    else
        replay(self, *now, &differing_area_observer, finish);
}
