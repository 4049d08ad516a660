/* A session's phases, an observer that the recorder has never heard of, and the transport. */
#include "common/os/file.h"
#include "common/text.h"
#include "recorder/session/transport.h"

#include <greatest.h>

enum { LOG_SIZE = 200 };

typedef struct game {
    char log[LOG_SIZE]; /* first, since it is the observer's state */
    run_options options;
    recording replayed;
    parent_link link;
    session *running;
} game;

static void log_start(const observation *seen)
{
    text_append(seen->state, LOG_SIZE, "start ");
}

static void log_iteration(const observation *seen, const rp_frame *frame)
{
    text_append(seen->state, LOG_SIZE, "%s%d ", frame ? "frame" : "same",
                (int)seen->system->iteration);
}

static void log_key(const observation *seen, const rp_event *event)
{
    text_append(seen->state, LOG_SIZE, "key%d ", (int)event->code);
}

static void log_end(const observation *seen)
{
    text_append(seen->state, LOG_SIZE, "end");
}

static const observer logger = {
    .start = log_start, .ignored_input = log_key, .end_iteration = log_iteration, .end = log_end};

/* A replay of the script, or a live run where that is NULL. */
TEST open_game(game *self, const char *script)
{
    rp_error error;
    self->replayed.medium.descriptor = -1;
    if (script) {
        self->options.replay = "a.rps";
        ASSERT(os_write_file("a.rps", (rp_bytes){(const uint8_t *)script, strlen(script)}, &error));
        ASSERTm(error.message, recording_open(&self->replayed, "a.rps", &error));
    }
    self->options.fast = self->options.sink.force = true;
    self->link = link_open(&self->options.link);
    const session_plan plan = {{RP_SETUP_HEAD, .name = "game"},
                               &self->options,
                               script ? &self->replayed : NULL,
                               .link = &self->link,
                               .program = self,
                               .observer = &logger};
    self->running = session_open(&plan, &error);
    ASSERT(self->running);
    PASS();
}

static session_phase present(game *self)
{
    rp_present(session_system(self->running), NULL);
    return session_status_of(self->running).phase;
}

TEST close_game(game *self, end_reason reason, run_result result)
{
    verdict judged;
    session_finish(self->running);
    const session_status status = session_status_of(self->running);
    session_close(self->running, &judged);
    recording_close(&self->replayed);
    ASSERT_EQ(SESSION_ENDED, status.phase);
    ASSERT_EQ(reason, status.reason);
    ASSERT_STR_EQ(result_name(result), result_name(judged.result));
    PASS();
}

TEST an_observer_sees_the_start_each_iteration_and_one_end(void)
{
    game self = {0};
    const uint32_t pixel = 0;
    CHECK_CALL(open_game(&self, "reprise 1\nengine game\n2 end\n"));
    rp_system *system = session_system(self.running);
    rp_present(system, &(rp_frame){&pixel, 1, 1, .format = RP_PIXEL_ARGB8888});
    rp_push(system, &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_A});
    ASSERT_EQ(SESSION_ENDED, present(&self));
    present(&self);
    CHECK_CALL(close_game(&self, ENDED_BY_SOURCE, RESULT_UNCHECKED));
    ASSERT_STR_EQ("start frame0 key4 same1 end", self.log);
    PASS();
}

TEST the_first_reason_for_the_end_is_the_one_that_counts(void)
{
    game self = {0};
    CHECK_CALL(open_game(&self, NULL));
    ASSERT_EQ(SESSION_LIVE, present(&self));
    session_stop(self.running);
    ASSERT_EQ(SESSION_ENDED, present(&self));
    ASSERT(session_fault(self.running));
    CHECK_CALL(close_game(&self, ENDED_BY_REQUEST, RESULT_MATCH));
    PASS();
}

TEST a_failure_and_a_fault_each_end_a_run(void)
{
    game failing = {0};
    CHECK_CALL(open_game(&failing, NULL));
    rp_fail(session_system(failing.running), RP_BAD_FILE, "no data");
    CHECK_CALL(close_game(&failing, ENDED_BY_ERROR, RESULT_ERROR));

    game crashing = {0};
    CHECK_CALL(open_game(&crashing, NULL));
    ASSERT(session_fault(crashing.running));
    CHECK_CALL(close_game(&crashing, ENDED_BY_FAULT, RESULT_CRASHED));
    ASSERT_STR_EQ("start ", crashing.log);
    PASS();
}

TEST a_take_over_goes_from_replaying_to_live(void)
{
    game self = {.options = {.record = "a.rpr", .take_over = true}};
    CHECK_CALL(open_game(&self, "reprise 1\nengine game\n2 end\n"));
    ASSERT_EQ(SESSION_REPLAYING, present(&self));
    ASSERT_EQ(SESSION_LIVE, present(&self));
    CHECK_CALL(close_game(&self, ENDED_BY_QUIT, RESULT_MATCH));
    PASS();
}

TEST a_program_has_to_quit_where_its_recording_did(bool quits)
{
    game recorded = {.options.record = "quit.rpr"};
    CHECK_CALL(open_game(&recorded, NULL));
    present(&recorded);
    CHECK_CALL(close_game(&recorded, ENDED_BY_QUIT, RESULT_MATCH));

    game self = {.options = {.replay = "quit.rpr", .fast = true}, .link.descriptor = -1};
    rp_error error;
    ASSERT(recording_open(&self.replayed, "quit.rpr", &error));
    const session_plan plan = {{RP_SETUP_HEAD, .name = "game"},
                               &self.options,
                               &self.replayed,
                               .link = &self.link,
                               .program = &self};
    ASSERT((self.running = session_open(&plan, &error)));
    ASSERT_EQ(SESSION_AWAITING_QUIT, present(&self));
    if (!quits)
        ASSERT_EQ(SESSION_ENDED, present(&self));
    CHECK_CALL(quits ? close_game(&self, ENDED_BY_QUIT, RESULT_UNCHECKED)
                     : close_game(&self, ENDED_BY_SOURCE, RESULT_DIVERGED));
    PASS();
}

TEST the_transport_holds_until_a_step_or_a_stop(void)
{
    game self = {0};
    transport keys = {.speed = REAL_TIME_STEP + 1};
    CHECK_CALL(open_game(&self, "reprise 1\nengine game\n9 end\n"));
    ASSERT(transport_holds(&keys, self.running, true));
    keys.stepping = true;
    ASSERT_FALSE(transport_holds(&keys, self.running, true));
    ASSERT_EQ(200, session_status_of(self.running).speed_percent);
    ASSERT(transport_holds(&keys, self.running, true));
    session_stop(self.running);
    ASSERT_FALSE(transport_holds(&keys, self.running, true));
    present(&self);
    CHECK_CALL(close_game(&self, ENDED_BY_REQUEST, RESULT_UNCHECKED));
    PASS();
}

SUITE(phases)
{
    RUN_TEST(an_observer_sees_the_start_each_iteration_and_one_end);
    RUN_TEST(the_first_reason_for_the_end_is_the_one_that_counts);
    RUN_TEST(a_failure_and_a_fault_each_end_a_run);
    RUN_TEST(a_take_over_goes_from_replaying_to_live);
    RUN_TEST1(a_program_has_to_quit_where_its_recording_did, true);
    RUN_TEST1(a_program_has_to_quit_where_its_recording_did, false);
    RUN_TEST(the_transport_holds_until_a_step_or_a_stop);
}
