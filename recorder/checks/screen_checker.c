/* Chooses the method by what the recording and this run both have. */
#include "recorder/checks/screen_checker.h"

static void compare_pixels(screen_comparison *found, screen_sampler *now, bool is_known_same,
                           const pixel_check *recorded, bool exact)
{
    const bool has_other_libraries = strcmp(now->libraries, recorded->libraries) != 0;
    if (has_other_libraries) /* a later iteration may show this picture again */
        screen_sampler_measure(now);

    const bool is_exact = now->pixels_hash == recorded->hash;
    found->has_other_libraries = has_other_libraries && !is_exact;
    if (is_known_same && (is_exact || has_other_libraries))
        return;
    found->method = SCREEN_BY_PIXELS;
    found->outcome = is_exact ? SCREEN_SAME : SCREEN_DIFFERS;
    if (found->has_other_libraries && !exact) {
        found->method = SCREEN_BY_LIKENESS;
        found->outcome = likeness_agrees(now->likeness, recorded) ? SCREEN_SAME : SCREEN_DIFFERS;
    }
}

screen_comparison screen_compare(screen_sampler *now, uint32_t fingerprint,
                                 const pixel_check *recorded, bool exact)
{
    const bool was_on_card = fingerprint == PICTURE_ON_CARD;
    const bool is_known_same =
        !was_on_card && fingerprint == check_fingerprint(CHANNEL_SCREEN, now->value);
    screen_comparison found = {
        .method = now->origin == ORIGIN_CALLS ? SCREEN_BY_CALLS : SCREEN_BY_PIXELS,
        .calls_differ = now->origin == ORIGIN_CALLS && !is_known_same && !was_on_card,
    };
    if (recorded && now->has_pixels) {
        compare_pixels(&found, now, is_known_same, recorded, exact);
        return found;
    }

    /* Where one side has no picture at all, they differ whatever the other's is. */
    if (is_known_same || fingerprint == 0 || now->value == 0)
        return found;
    found.lacks_drawing = recorded && now->origin != ORIGIN_PIXELS;
    found.lacks_pixel_check = !recorded && (was_on_card || now->origin != ORIGIN_PIXELS);
    if (was_on_card || (now->origin == ORIGIN_CARD && !now->has_pixels))
        found.outcome = SCREEN_UNKNOWN;
    return found;
}
