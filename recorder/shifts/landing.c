/* Prefers the nearest, and takes a picture that stays for an added iteration. */
#include "recorder/shifts/landing.h"

#include "common/units.h"
#include "recorder/shifts/change.h"

#include <inttypes.h>

/* In a still scene, only its length tells a frame from a part of a long wait. */
bool landing_matches(const timeline *recorded, uint64_t position, const ended_iteration *now)
{
    const recorded_iteration *at = &recorded->at[position];
    if (!at->is_checked)
        return true;
    const bool was_full = at->duration_us >= MAX_ITERATION_US;
    const bool was_still = position == 0 || appearance_is_same(at[-1].shown, at->shown);
    if (now->ran_out ? !was_full : was_full && was_still && now->duration_us < MAX_ITERATION_US)
        return false;
    return appearance_is_same(at->shown, now->shown);
}

uint64_t landing_last(const timeline *recorded, uint64_t first)
{
    const uint64_t last = timeline_next_input(recorded, first + 1, first + MAX_SHIFT_ITERATIONS);
    return last < recorded->length ? last : recorded->length - 1;
}

bool landing_repeats(const timeline *recorded, uint64_t first, const ended_iteration *now)
{
    return now->ran_out || (first > 0 && recorded->at[first].duration_us < MAX_ITERATION_US &&
                            appearance_is_same(recorded->at[first - 1].shown, now->shown));
}

static bool starts_picture(const timeline *recorded, uint64_t position, appearance now)
{
    const recorded_iteration *at = &recorded->at[position];
    return position > 0 && at->is_checked && appearance_has_same_screen(at->shown, now) &&
           !appearance_has_same_screen(at[-1].shown, now);
}

static bool has_other_length(const timeline *recorded, uint64_t position, int64_t duration_us)
{
    return position >= recorded->length ||
           imaxabs(duration_us - recorded->at[position].duration_us) > (int64_t)US_PER_MS;
}

/* Than the iterations on both sides of `position`. */
static bool is_unusual(const timeline *recorded, uint64_t position, int64_t duration_us)
{
    return has_other_length(recorded, position - 1, duration_us) &&
           has_other_length(recorded, position + 1, duration_us);
}

/* Where a wait has another length, a timer is out of step when that frame is drawn. It then looks
 * like no recorded one, or like a later one. */
static bool has_only_another_wait(const timeline *recorded, uint64_t first, uint64_t found,
                                  const ended_iteration *now)
{
    return now->period_us > 0 && is_unusual(recorded, first, now->duration_us) &&
           (found == NEVER
                ? is_unusual(recorded, first, recorded->at[first].duration_us)
                : found == first + 1 && now->duration_us > recorded->at[first].duration_us &&
                      recorded->at[first].duration_us < MAX_ITERATION_US);
}

static uint64_t first_match(const timeline *recorded, uint64_t first, uint64_t last,
                            const ended_iteration *now)
{
    for (uint64_t i = first; i <= last; i++) {
        if (recorded->at[i].is_checked && landing_matches(recorded, i, now))
            return i;
    }
    return NEVER;
}

/* Callbacks are out of step until the landing is known, and may show in the state alone. */
uint64_t landing_find(const timeline *recorded, uint64_t first, const ended_iteration *now)
{
    if (landing_repeats(recorded, first, now))
        return first_match(recorded, first, first, now);
    const uint64_t last = landing_last(recorded, first);
    const uint64_t found = first_match(recorded, first, last, now);
    for (uint64_t i = first; found == NEVER && now->has_callbacks && i <= last; i++) {
        if (starts_picture(recorded, i, now->shown))
            return i;
    }
    return has_only_another_wait(recorded, first, found, now) ? first : found;
}

/* A picture that stays may have lost an interruption. And a frame that comes early lacks its input,
 * but where it has ended a still picture, it belongs where that ended. */
uint64_t landing_guess(const timeline *recorded, uint64_t first, const ended_iteration *now)
{
    const recorded_iteration *at = recorded->at;
    const appearance still = at[first].shown;
    const uint64_t last = landing_last(recorded, first);
    if (landing_repeats(recorded, first, now)) {
        const uint64_t found = first_match(recorded, first, last, now);
        return found == NEVER ? 0 : found;
    }
    if (first == 0 || appearance_has_same_screen(now->shown, still) ||
        !appearance_has_same_screen(at[first - 1].shown, still))
        return 0;
    for (uint64_t i = first + 1; i <= last; i++) {
        if (!appearance_has_same_screen(at[i].shown, still))
            return i;
    }
    return 0;
}

bool landing_ends_scene(const timeline *recorded, uint64_t guess, const ended_iteration *now)
{
    if (guess == 0)
        return false;
    const recorded_iteration *at = recorded->at;
    uint64_t start = guess - 1;
    while (start > 0 && appearance_has_same_screen(at[start - 1].shown, at[guess - 1].shown))
        start--;
    const bool blinks =
        start > 0 && appearance_has_same_screen(at[start - 1].shown, at[guess].shown);
    return !blinks && timeline_duration_us(recorded, start + 1, guess) > (int64_t)now->period_us;
}
