/* Puts shifts into words, and moves iterations by them. */
#include "recorder/checks/shift_list.h"

#include "common/text.h"
#include "common/units.h"

#include <inttypes.h>

enum { SHIFTS_IN_TEXT = 4 };

int64_t shift_ms(const shift *self)
{
    const int64_t ms = (imaxabs(self->time_us) + (int64_t)US_PER_MS / 2) / (int64_t)US_PER_MS;
    return self->time_us < 0 ? -ms : ms;
}

uint64_t shifts_move(const shift_list *self, uint64_t iteration)
{
    int64_t moved_by = 0;
    for (size_t i = 0; i < self->count && self->items[i].iteration <= iteration; i++) {
        const int64_t at_most_dropped = (int64_t)(iteration - self->items[i].iteration);
        const int64_t count = self->items[i].iterations;
        moved_by += count < -at_most_dropped ? -at_most_dropped : count;
    }
    return iteration + (uint64_t)moved_by;
}

static void append_shift(const shift *self, char out[SHIFTS_TEXT_SIZE])
{
    const uint64_t count = (uint64_t)imaxabs(self->iterations);
    const int64_t ms = shift_ms(self);
    if (count > 0)
        text_append(out, SHIFTS_TEXT_SIZE,
                    "%" PRIu64 " %s iteration%s at %" PRIu64 " (%" PRId64 " ms)", count,
                    self->iterations > 0 ? "more" : "fewer", text_plural(count), self->iteration,
                    ms);
    else
        text_append(out, SHIFTS_TEXT_SIZE, "%" PRIdMAX " %s %s at %" PRIu64,
                    imaxabs(ms ? ms : self->time_us), ms ? "ms" : "us",
                    self->time_us > 0 ? "more" : "less", self->iteration);
}

const char *shifts_text(const shift_list *self, char out[SHIFTS_TEXT_SIZE])
{
    out[0] = '\0';
    for (size_t i = 0; i < self->count && i < SHIFTS_IN_TEXT; i++) {
        text_append(out, SHIFTS_TEXT_SIZE, "%s", i ? ", " : "");
        append_shift(&self->items[i], out);
    }
    if (self->count > SHIFTS_IN_TEXT)
        text_append(out, SHIFTS_TEXT_SIZE, " and %zu more shift%s", self->count - SHIFTS_IN_TEXT,
                    text_plural(self->count - SHIFTS_IN_TEXT));
    return out;
}

void shifts_visit(shift_list *self, rp_state *state)
{
    rp_state_u64(state, "matches_until", &self->matches_until);
    self->count = rp_state_begin_list(state, "shifts", self->count, MAX_SHIFTS);
    for (size_t i = 0; i < self->count; i++) {
        rp_state_u64(state, "iteration", &self->items[i].iteration);
        rp_state_i64(state, "iterations", &self->items[i].iterations);
        rp_state_i64(state, "time_us", &self->items[i].time_us);
        rp_state_bool(state, "is_doubtful", &self->items[i].is_doubtful);
    }
    rp_state_end(state);
}
