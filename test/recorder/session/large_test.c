/* Large pictures, which are packed over several frames, and large files, which get an index. */
#include "common/text.h"
#include "recorder/filter.h"
#include "recorder/format/scan.h"
#include "recorder/session/file_finder.h"
#include "recorder/session/session.h"

#include <greatest.h>

enum {
    WIDTH = 640,
    HEIGHT = 400,
    FRAME_MS = 10,
    FRAMES_PER_SCREENSHOT = 10,
    FRAMES = 53,
    FAULT_FRAME = 51
};

static uint64_t noise[WIDTH * HEIGHT / 2];

static uint64_t first_word(uint64_t iteration)
{
    return hash_pair(iteration, 1);
}

/* Each screenshot is 1 MB that does not shrink, and takes many frames to pack. */
TEST record_noise(bool ends_in_fault)
{
    for (size_t i = 0; i < COUNT_OF(noise); i++)
        noise[i] = hash_pair(i, 0);
    run_options options = {.record = "a.rpr", .fast = true, .sink.force = true};
    options.sink.screenshot_period_ms = (optional_number){true, FRAMES_PER_SCREENSHOT * FRAME_MS};
    options.sink.keyframe_period_ms = options.sink.screenshot_period_ms;
    const parent_link no_parent = link_open(&options.link);
    const session_plan plan = {{RP_SETUP_HEAD, .name = "noise"}, &options, .link = &no_parent};
    rp_error error;
    session *running = session_open(&plan, &error);
    ASSERT(running);

    rp_system *system = session_system(running);
    for (uint64_t i = 0; i < (ends_in_fault ? FAULT_FRAME : FRAMES); i++) {
        rp_push(system, &(rp_event){RP_EVENT_TEXT, .text = "a"});
        for (rp_event event; rp_poll(system, &event);)
            continue;
        if (i == 21)
            rp_mark(system, "while a screenshot is being packed");
        if (i == 25)
            rp_mark(system, "too soon after that for a screenshot of its own");
        if (i == 35)
            rp_pin(system, "late", "pinned", 6);
        rp_delay_ms(system, FRAME_MS);
        noise[0] = first_word(i);
        system->stopping = i == FRAMES - 1;
        rp_present(system, &(rp_frame){noise, WIDTH, HEIGHT, .format = RP_PIXEL_ARGB8888});
        ASSERTm("it is still being recorded", i == FRAMES - 1 || !system->over);
    }
    if (ends_in_fault)
        ASSERT(session_fault(running));
    verdict judged;
    session_close(running, &judged);
    ASSERT_EQm(judged.message, RP_OK, verdict_status(&judged));
    PASS();
}

TEST screenshots_are(const uint64_t *iterations, size_t count)
{
    recording opened;
    rp_error error;
    ASSERT(recording_open(&opened, "a.rpr", &error));
    scan *in = scan_new(&opened.medium);
    size_t seen = 0;
    read_result result;
    while ((result = scan_next(in, &error)) == READ_RECORD) {
        if (in->found.type != RECORD_SCREENSHOT)
            continue;
        ASSERT(seen < count);
        ASSERT_EQ(iterations[seen++], in->found.iteration);
        noise[0] = first_word(in->found.iteration);
        ASSERT_MEM_EQ(noise, in->screenshot.frame.pixels, sizeof noise);
    }
    ASSERT_EQm(error.message, READ_END, result);
    ASSERT_EQ(count, seen);
    scan_free(in);
    recording_close(&opened);
    PASS();
}

TEST tallies_agree(const tally *expected, const tally *actual)
{
    ASSERT_EQ(expected->checked_iterations, actual->checked_iterations);
    ASSERT_EQ(expected->channels, actual->channels);
    ASSERT_EQ(expected->events, actual->events);
    ASSERT_EQ(expected->has_text, actual->has_text);
    ASSERT_EQ(expected->marks, actual->marks);
    ASSERT_EQ(expected->expectations, actual->expectations);
    ASSERT_EQ(expected->keyframes, actual->keyframes);
    ASSERT_EQ(expected->screenshots, actual->screenshots);
    PASS();
}

TEST the_index_says_what_reading_all_says(const char *path)
{
    recording opened;
    summary whole, skimmed;
    rp_error error;
    ASSERT(recording_open(&opened, path, &error));
    ASSERT(summary_read_whole(&whole, &opened, &error));
    ASSERT(summary_skim_index(&skimmed, &opened));
    ASSERT_EQ(whole.iterations, skimmed.iterations);
    ASSERT_EQ(whole.duration_us, skimmed.duration_us);
    ASSERT_EQ(whole.end, skimmed.end);
    CHECK_CALL(tallies_agree(&whole.counted, &skimmed.counted));
    ASSERT_EQ(2, skimmed.marks.count);
    ASSERT_EQ(21, skimmed.marks.items[0].iteration);
    ASSERT_EQ(1, skimmed.files.count);
    ASSERT_EQ(6, skimmed.files.items[0].size);

    file_finder finder = {0};
    buffer bytes = {0};
    ASSERT_FALSE(file_finder_read(&finder, &opened, FILE_SAVE, "late", &bytes));
    ASSERT(file_finder_read(&finder, &opened, FILE_PIN, "late", &bytes));
    ASSERT_STR_EQ("pinned", buffer_text(&bytes));
    buffer_clear(&bytes);
    file_finder_clear(&finder);
    summary_clear(&whole);
    summary_clear(&skimmed);
    recording_close(&opened);
    PASS();
}

TEST a_large_screenshot_shows_its_own_frame_whatever_comes_while_it_is_packed(void)
{
    static const uint64_t expected[] = {0, 9, 19, 21, 29, 39, 49, 52};
    CHECK_CALL(record_noise(false));
    CHECK_CALL(screenshots_are(expected, COUNT_OF(expected)));
    CHECK_CALL(the_index_says_what_reading_all_says("a.rpr"));
    PASS();
}

TEST a_crash_gives_up_a_half_packed_screenshot_and_leaves_a_whole_file(void)
{
    static const uint64_t expected[] = {0, 9, 19, 21, 29, 39};
    CHECK_CALL(record_noise(true));
    CHECK_CALL(screenshots_are(expected, COUNT_OF(expected)));
    CHECK_CALL(the_index_says_what_reading_all_says("a.rpr"));
    PASS();
}

TEST an_edit_makes_the_index_anew_and_a_cut_file_has_none(void)
{
    recording opened;
    summary found;
    rp_error error;
    CHECK_CALL(record_noise(false));
    ASSERT(recording_open(&opened, "a.rpr", &error) && summary_read(&found, &opened, &error));
    ASSERT(text_assign(&opened.header.notes, "moves every record"));
    const filter_plan plan = {.header = &opened.header};
    ASSERT(filter_recording(&opened, &found, &plan, "edited.rpr", &error));
    CHECK_CALL(the_index_says_what_reading_all_says("edited.rpr"));
    summary_clear(&found);

    opened.medium.size--;
    ASSERT(summary_read_indexed(&found, &opened, &error));
    ASSERT_FALSE(found.complete || found.is_skimmed);
    summary_clear(&found);
    recording_close(&opened);
    PASS();
}

SUITE(large)
{
    RUN_TEST(a_large_screenshot_shows_its_own_frame_whatever_comes_while_it_is_packed);
    RUN_TEST(a_crash_gives_up_a_half_packed_screenshot_and_leaves_a_whole_file);
    RUN_TEST(an_edit_makes_the_index_anew_and_a_cut_file_has_none);
}
