/* Adds up comparisons, and puts them into words. */
#include "recorder/checks/comparisons.h"

#include "common/text.h"

#include <inttypes.h>

void comparisons_add(comparisons *self, const comparisons *more)
{
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        self->iterations[number] += more->iterations[number];
    self->expectations += more->expectations;
    self->used |= more->used;
    self->showed_pictures |= more->showed_pictures;
    comparisons_note_method(self, more->screen_by);
}

uint64_t comparisons_checked(const comparisons *self, channel number)
{
    return self->used & CHANNEL_BIT(number) ? self->iterations[number] : 0;
}

bool comparisons_are_empty(const comparisons *self)
{
    return self->used == 0 && self->expectations == 0;
}

bool comparisons_miss_pictures(const comparisons *self)
{
    bool has_only_expectations = self->expectations > 0;
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        has_only_expectations &= self->iterations[number] == 0;
    return self->showed_pictures && !comparisons_screen_method(self) && !has_only_expectations;
}

const char *comparisons_screen_method(const comparisons *self)
{
    if (comparisons_checked(self, CHANNEL_SCREEN) == 0)
        return NULL;
    if (self->screen_by == SCREEN_BY_CALLS)
        return "calls";
    return self->screen_by == SCREEN_BY_LIKENESS ? "likeness" : "pixels";
}

const char *comparisons_text(const comparisons *self, uint64_t iterations,
                             char out[COMPARISONS_TEXT_SIZE])
{
    text_copy(out, COMPARISONS_TEXT_SIZE, comparisons_are_empty(self) ? "nothing" : "");
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const uint64_t count = comparisons_checked(self, number);
        if (count == 0)
            continue;
        text_append(out, COMPARISONS_TEXT_SIZE, "%s%s", *out ? ", " : "", channel_name(number));
        if (number == CHANNEL_SCREEN)
            text_append(out, COMPARISONS_TEXT_SIZE, " (%s)", comparisons_screen_method(self));
        if (count < iterations)
            text_append(out, COMPARISONS_TEXT_SIZE, " in %" PRIu64, count);
    }
    if (self->expectations > 0)
        text_append(out, COMPARISONS_TEXT_SIZE, "%s%" PRIu64 " expectation%s", *out ? ", " : "",
                    self->expectations, text_plural(self->expectations));
    return out;
}

void comparisons_visit(comparisons *self, rp_state *state)
{
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++)
        rp_state_u64(state, channel_name(number), &self->iterations[number]);
    rp_state_u64(state, "expectations", &self->expectations);
    rp_state_u32(state, "used", &self->used);
    rp_state_bool(state, "showed_pictures", &self->showed_pictures);
    int32_t method = (int32_t)self->screen_by;
    rp_state_range(state, "screen_by", &method, SCREEN_BY_NOTHING, SCREEN_BY_LIKENESS);
    self->screen_by = (screen_method)method;
}
