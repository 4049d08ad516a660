/* The pool, the options in the environment, and the bounds of a verdict's spans. */
#include "common/text.h"
#include "common/units.h"
#include "runner/process/child.h"
#include "runner/process/child_start.h"
#include "runner/process/pool.h"
#include "runner/report/markup.h"

#include <greatest.h>
#include <stdlib.h>

typedef struct job_counts {
    pool *workers;
    job again;
    size_t ended, wanted;
    char output[64];
    char *captured;
} job_counts;

static void count_end(void *user, const verdict *judged)
{
    job_counts *counted = user;
    text_copy(counted->output, sizeof counted->output,
              counted->captured ? counted->captured : judged->message);
    free(counted->captured);
    counted->captured = NULL;
    if (++counted->ended < counted->wanted)
        pool_add(counted->workers, &counted->again);
}

static job shell_job(char *const *program, job_counts *counted)
{
    return (job){.options.disable_display = true,
                 .program = program,
                 .captures_output = true,
                 .output = &counted->captured,
                 .user = counted,
                 .on_end = count_end};
}

TEST a_job_that_ends_can_add_the_next(void)
{
    char *const program[] = {"sh", "-c", "echo $COLOUR", NULL};
    job_counts counted = {pool_new(2), .wanted = 5};
    counted.again = shell_job(program, &counted);
    counted.again.environment = (const variable[]){{"COLOUR", "teal"}, {0}};
    pool_add(counted.workers, &counted.again);
    pool_run(counted.workers);
    pool_free(counted.workers);
    ASSERT_EQ(5, counted.ended);
    ASSERT_STR_EQ("teal\n", counted.output);
    PASS();
}

TEST cancelling_ends_running_and_waiting_jobs_once_each(void)
{
    char *const program[] = {"sleep", "500", NULL};
    job_counts counted = {.workers = pool_new(1)};
    const job work = shell_job(program, &counted);
    for (size_t i = 0; i < 3; i++)
        pool_add(counted.workers, &work);
    const bool busy = pool_step(counted.workers, 0);
    pool_free(counted.workers);
    ASSERT(busy);
    ASSERT_EQ(3, counted.ended);
    ASSERT_STR_EQ("interrupted before it started", counted.output);
    PASS();
}

/* Whether a program that is still there a minute after its verdict gets killed. */
static bool is_killed_after_its_verdict(run_options options, bool is_stopped)
{
    char *const program[] = {"sleep", "500", NULL};
    child running;
    child_start(&running, &(job){.program = program, .timeout_seconds = NO_TIMEOUT});
    running.work.options = options;
    running.has_verdict = true;
    running.asked_to_stop = is_stopped;
    child_attend(&running, 60 * US_PER_SECOND);
    const bool was_killed = running.was_killed;
    child_finish(&running, &(job){0});
    return was_killed;
}

TEST a_program_that_may_be_saving_is_waited_for(void)
{
    ASSERT(is_killed_after_its_verdict((run_options){.replay = "a.rpr"}, false));
    ASSERT_FALSE(is_killed_after_its_verdict((run_options){.record = "a.rpr"}, false));
    ASSERT_FALSE(
        is_killed_after_its_verdict((run_options){.replay = "a.rpr", .take_over = true}, false));
    ASSERT(is_killed_after_its_verdict((run_options){.record = "a.rpr"}, true));
    PASS();
}

TEST options_pass_through_the_environment_once(void)
{
    run_options sent = {.replay = "caf\xe9.rpr", .fast = true, .random_seed = {true, 0}};
    run_options taken = {0};
    run_options again = {0};
    rp_error error;
    ASSERT(string_list_add(&sent.settings, "a=1") && string_list_add(&sent.settings, "b=\n"));
    ASSERT(options_to_environment(&sent, &error));
    ASSERT(options_from_environment(&taken, &error));
    ASSERT_STR_EQ(sent.replay, taken.replay);
    ASSERT(taken.fast && taken.random_seed.given && !taken.sink.force && !taken.from.given);
    ASSERT_EQ(2, taken.settings.count);
    ASSERT_STR_EQ("b=\n", taken.settings.items[1]);

    ASSERT(options_from_environment(&again, &error));
    ASSERT_EQ(NULL, again.replay);
    ASSERT_EQ(NULL, getenv("REPRISE_OPTION_SET_1"));
    options_clear(&sent);
    options_clear(&taken);
    PASS();
}

TEST spans_past_the_limit_join_and_keep_the_widest_gap(void)
{
    verdict judged = {0};
    verdict_note_difference(&judged, 7, CHANNEL_BIT(CHANNEL_AUDIO));
    for (uint64_t iteration = 1000; iteration < 2000; iteration += 2)
        verdict_note_difference(&judged, iteration, CHANNEL_BIT(CHANNEL_AUDIO));
    const channel_differences *track = &judged.differing.of[CHANNEL_AUDIO];
    ASSERT_EQ(501, track->iterations);
    ASSERT_EQ(MAX_SPANS, track->span_count);
    ASSERT_EQ(7, track->spans[0].last);
    ASSERT_EQ(1000, track->spans[1].first);
    ASSERT_EQ(1998, track->spans[MAX_SPANS - 1].last);
    PASS();
}

TEST base64_pads_as_rfc_4648_says(void)
{
    buffer out = {0};
    for (size_t size = 4; size <= 6; size++)
        put_base64(&out, (rp_bytes){(const uint8_t *)"foobar", size});
    ASSERT_STR_EQ("Zm9vYg==Zm9vYmE=Zm9vYmFy", buffer_text(&out));
    buffer_clear(&out);
    PASS();
}

SUITE(runner)
{
    RUN_TEST(a_job_that_ends_can_add_the_next);
    RUN_TEST(cancelling_ends_running_and_waiting_jobs_once_each);
    RUN_TEST(a_program_that_may_be_saving_is_waited_for);
    RUN_TEST(options_pass_through_the_environment_once);
    RUN_TEST(spans_past_the_limit_join_and_keep_the_widest_gap);
    RUN_TEST(base64_pads_as_rfc_4648_says);
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(runner);
    GREATEST_MAIN_END();
}
