/* Keyframes that a live recording finishes in later frames. */
#include "recorder/format/scan.h"
#include "recorder/seek/keyframe.h"
#include "recorder/session/session.h"

#include <greatest.h>

enum { FRAME_MS = 10, FRAMES_PER_KEYFRAME = 20, NO_MARK = -1 };

typedef struct game {
    uint64_t frames, frames_when_deferred;
    size_t deferred_count;
    bool defers, fails_later, has_screenshots;
    size_t ballast_size;
} game;

static uint8_t ballast[1 << 20];
static const uint32_t palette[RP_PALETTE_SIZE];

static void visit_rest(void *user, rp_state *state)
{
    game *self = user;
    if (self->fails_later)
        rp_state_fail(state, "as planned");
    rp_state_u64(state, "copy", &self->frames_when_deferred);
}

static void visit(void *user, rp_state *state)
{
    game *self = user;
    rp_state_u64(state, "frames", &self->frames);
    if (!rp_state_begin_unchecked(state))
        return;
    rp_state_array(state, "ballast", RP_U8, ballast, self->ballast_size);
    rp_state_begin_group(state, "slow");
    self->frames_when_deferred = self->frames;
    if (self->defers && rp_state_defer(state, visit_rest, self))
        self->deferred_count++;
    else
        visit_rest(self, state);
    rp_state_end(state);
    rp_state_end(state);
}

TEST record_frames(game *played, uint64_t count, int64_t mark_at, bool ends_in_fault)
{
    run_options options = {.record = "a.rpr", .fast = true, .sink.force = true};
    options.sink.keyframe_period_ms = (optional_number){true, FRAMES_PER_KEYFRAME * FRAME_MS};
    options.sink.screenshot_period_ms = (optional_number){true, FRAME_MS};
    const rp_frame large = {ballast, 1024, 256, .format = RP_PIXEL_INDEXED8, .palette = palette};
    const parent_link no_parent = link_open(&options.link);
    const session_plan plan = {{RP_SETUP_HEAD, .name = "game"}, &options, .link = &no_parent};
    rp_error error;
    session *running = session_open(&plan, &error);
    ASSERT(running);
    rp_system *system = session_system(running);
    rp_describe(system, visit, played);
    while (played->frames < count) {
        if ((int64_t)played->frames == mark_at)
            rp_mark(system, "while a keyframe is being made");
        rp_delay_ms(system, FRAME_MS);
        system->stopping = ++played->frames == count && !ends_in_fault;
        rp_present(system, played->has_screenshots ? &large : NULL);
    }
    if (ends_in_fault)
        ASSERT(session_fault(running));
    verdict judged;
    session_close(running, &judged);
    ASSERT_EQm(judged.message, RP_OK, verdict_status(&judged));
    PASS();
}

TEST shows_its_own_frame(rp_bytes payload, uint64_t position, bool is_whole)
{
    field_table table = {0};
    ASSERT(keyframe_game_fields(payload, &table));
    ASSERT_EQ(is_whole, keyframe_is_restorable(payload));
    const field *frames = fields_find(&table, "frames");
    const field *copy = fields_find(&table, "slow.copy");
    ASSERT(frames && field_bits(frames, 0) == position);
    ASSERT(is_whole ? copy && field_bits(copy, 0) == position && !copy->checked : !copy);
    fields_clear(&table);
    PASS();
}

/* The list of checked fields stands at the start, and after each keyframe that iterations follow.
 */
TEST keyframes_are(const uint64_t *positions, size_t count, size_t list_count, bool are_whole)
{
    recording opened;
    rp_error error;
    ASSERT(recording_open(&opened, "a.rpr", &error));
    scan *in = scan_new(&opened.medium);
    size_t keyframes = 0, lists = 0;
    read_result result;
    while ((result = scan_next(in, &error)) == READ_RECORD) {
        if (in->found.type == RECORD_CHECKED_FIELDS) {
            ASSERT_EQ(keyframes, lists++);
            ASSERT_EQ(keyframes ? positions[keyframes - 1] : 0, in->found.iteration);
        } else if (in->found.type == RECORD_KEYFRAME) {
            ASSERT(keyframes < count);
            ASSERT_EQ(positions[keyframes++], in->found.iteration);
            CHECK_CALL(shows_its_own_frame(in->payload, in->found.iteration, are_whole));
        }
    }
    ASSERT_EQm(error.message, READ_END, result);
    ASSERT_EQ(count, keyframes);
    ASSERT_EQ(list_count, lists);
    scan_free(in);
    recording_close(&opened);
    PASS();
}

static const game slow_games[] = {
    {.defers = true},
    {.ballast_size = sizeof ballast},
    {.defers = true, .ballast_size = sizeof ballast},
};

TEST a_slow_keyframe_shows_its_own_frame_whatever_comes_while_it_is_made(void)
{
    for (size_t i = 0; i < COUNT_OF(slow_games); i++) {
        for (uint64_t after = 0; after < FRAMES_PER_KEYFRAME - 1; after++) {
            game played = slow_games[i];
            const uint64_t expected[] = {20, 40, 40 + after};
            const size_t count = after ? 3 : 2;
            CHECK_CALL(record_frames(&played, 40 + after, 20 + (int64_t)after, false));
            CHECK_CALL(keyframes_are(expected, count, count, true));
            ASSERT_EQ(played.defers ? count : 0, played.deferred_count);
        }
    }
    PASS();
}

TEST a_crash_gives_up_a_keyframe_that_is_half_made_and_leaves_a_whole_file(void)
{
    for (size_t i = 0; i < COUNT_OF(slow_games); i++) {
        game played = slow_games[i];
        CHECK_CALL(record_frames(&played, 41, NO_MARK, true));
        CHECK_CALL(keyframes_are((const uint64_t[]){20}, 1, 2, true));
    }
    PASS();
}

TEST a_keyframe_whose_deferred_fields_fail_has_the_checked_ones_of_its_own_frame(void)
{
    game played = {.defers = true, .fails_later = true};
    CHECK_CALL(record_frames(&played, 30, NO_MARK, false));
    CHECK_CALL(keyframes_are((const uint64_t[]){20, 30}, 2, 2, false));
    PASS();
}

TEST a_large_screenshot_in_every_frame_delays_a_keyframe_but_does_not_prevent_it(void)
{
    game played = {.has_screenshots = true};
    CHECK_CALL(record_frames(&played, 95, NO_MARK, false));
    CHECK_CALL(keyframes_are((const uint64_t[]){90, 95}, 2, 2, true));
    PASS();
}

SUITE(backlogs)
{
    RUN_TEST(a_large_screenshot_in_every_frame_delays_a_keyframe_but_does_not_prevent_it);
    RUN_TEST(a_slow_keyframe_shows_its_own_frame_whatever_comes_while_it_is_made);
    RUN_TEST(a_crash_gives_up_a_keyframe_that_is_half_made_and_leaves_a_whole_file);
    RUN_TEST(a_keyframe_whose_deferred_fields_fail_has_the_checked_ones_of_its_own_frame);
}
