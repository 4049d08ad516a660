/* Recording and replaying allocate nothing once they are under way. A program of its own, since it
 * replaces malloc(). */
#include "engines/adventure/adventure.h"
#include "recorder/session/session.h"
#include "recorder/summary.h"
#include "vm/loop.h"

#include <greatest.h>
#include <stdlib.h>

static size_t allocations;

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1 // NOLINT: as gcc says it
#endif
#endif

// NOLINTBEGIN(bugprone-reserved-identifier,cert-*,readability-inconsistent-*): not our names
#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    (void)memory, (void)size;
    allocations++;
}
#else
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    allocations++;
    return __libc_realloc(memory, size);
}
#endif
// NOLINTEND(bugprone-reserved-identifier,cert-*,readability-inconsistent-*)

enum { WARM_UP = 400, MEASURED = 800 };

/* Plays adventure with input in every iteration, past many keyframes and screenshots. */
TEST run_counting(const run_options *options, const recording *replayed)
{
    const parent_link no_parent = link_open(&options->link);
    const session_plan plan = {
        {RP_SETUP_HEAD, .name = "adventure"}, options, replayed, .link = &no_parent};
    rp_error error;
    allocations = 0;
    session *running = session_open(&plan, &error);
    game_loop loop;
    ASSERT(running && loop_start(&loop, &adventure_engine, session_system(running)));
    ASSERTm("allocations are being counted", allocations > 0);

    rp_push(session_system(running), &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_ESCAPE});
    for (int32_t i = 0; i < WARM_UP + MEASURED; i++) {
        if (i == WARM_UP)
            allocations = 0;
        rp_push(session_system(running), &(rp_event){RP_EVENT_MOUSE_MOVE, .x = i % 320, .y = 100});
        ASSERT(loop_run_frame(&loop));
    }
    const size_t counted = allocations;

    verdict judged;
    while (loop_run_frame(&loop))
        continue;
    session_finish(running);
    loop_stop(&loop);
    session_close(running, &judged);
    ASSERT_EQm(judged.message, RESULT_MATCH, judged.result);
    ASSERT_EQ_FMT((size_t)0, counted, "%zu");
    PASS();
}

TEST recording_and_replaying_adventure_allocate_nothing_per_iteration(void)
{
    run_options options = {.record = "a.rpr", .fast = true, .random_seed = {true, 1}};
    options.iterations = (optional_number){true, WARM_UP + MEASURED + 1};
    CHECK_CALL(run_counting(&options, NULL));

    recording replayed;
    rp_error error;
    ASSERT(recording_open(&replayed, "a.rpr", &error));
    CHECK_CALL(run_counting(&(run_options){.fast = true}, &replayed));
    recording_close(&replayed);
    PASS();
}

TEST a_crash_allocates_nothing_however_much_input_is_unwritten(void)
{
    enum { EVENTS = 30000 };
    const run_options options = {.record = "fault.rpr", .fast = true};
    const parent_link no_parent = link_open(&options.link);
    rp_error error;
    session *running = session_open(
        &(session_plan){{RP_SETUP_HEAD, .name = "game"}, &options, .link = &no_parent}, &error);
    ASSERT(running);
    for (int32_t i = 0; i < EVENTS; i++)
        rp_push(session_system(running), &(rp_event){RP_EVENT_MOUSE_MOVE, .x = i % 2 * 999});
    for (rp_event event; rp_poll(session_system(running), &event);)
        continue;

    char place[PLACE_SIZE];
    allocations = 0;
    ASSERT(session_fault(running));
    os_fault_place(place);
    ASSERT_EQ_FMT((size_t)0, allocations, "%zu");
    session_close(running, NULL);

    summary found;
    ASSERTm(error.message, summary_of_file(&found, "fault.rpr", &error));
    ASSERT_EQ(EVENTS, found.counted.events);
    summary_clear(&found);
    PASS();
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_TEST(recording_and_replaying_adventure_allocate_nothing_per_iteration);
    RUN_TEST(a_crash_allocates_nothing_however_much_input_is_unwritten);
    GREATEST_MAIN_END();
}
