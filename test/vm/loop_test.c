/* The four-state loop calls an engine in the order that engine.h promises. */
#include "common/text.h"
#include "test/common/fixture.h"
#include "vm/loop.h"

#include <greatest.h>

/* Notes each call as a letter: a step as its phase's initial, a draw in lower case, an event as *.
 */
static struct {
    char calls[64];
    const rp_next *plan; /* what the steps return, in turn */
} actor;

static void *create(rp_system *system)
{
    return system;
}

static void destroy(void *game)
{
    (void)game;
}

static void draw(void *game, rp_phase phase, rp_frame *frame)
{
    (void)game, (void)frame;
    text_append(actor.calls, sizeof actor.calls, "%c", "iadp"[phase]);
}

static void event(void *game, rp_phase phase, const rp_event *arrived)
{
    (void)game, (void)phase, (void)arrived;
    text_append(actor.calls, sizeof actor.calls, "*");
}

static game_loop loop;

static rp_next step(void *game)
{
    (void)game;
    text_append(actor.calls, sizeof actor.calls, "%c", "IADP"[loop.phase]);
    return *actor.plan++;
}

static const rp_engine bare = {RP_ENGINE_HEAD, .create = create, .destroy = destroy, .draw = draw};
static const rp_engine full = {RP_ENGINE_HEAD, .create = create, .destroy = destroy,
                               .draw = draw,   .event = event,   .intro = step,
                               .action = step, .idle = step,     .pause = step};

static rp_system *start(const rp_engine *engine, const rp_next *plan)
{
    actor.calls[0] = '\0';
    actor.plan = plan;
    rp_system *system = fixture_start(NULL);
    return loop_start(&loop, engine, system) ? system : NULL;
}

TEST each_step_is_drawn_except_an_idle_one_that_does_not_ask(void)
{
    const rp_next plan[] = {RP_ACTION, RP_IDLE,  RP_IDLE,   RP_IDLE | RP_REDRAW,
                            RP_ACTION, RP_PAUSE, RP_ACTION, RP_QUIT};
    rp_system *system = start(&full, plan);
    while (!system->quitting)
        loop_run_frame(&loop);
    ASSERT_STR_EQ("IiAaDDdDAaPpAa", actor.calls);
    ASSERT_EQ(6, rp_iteration(system));
    PASS();
}

TEST escape_skips_the_intro_and_is_an_ordinary_key_after_it(void)
{
    rp_system *system = start(&full, (const rp_next[]){RP_ACTION, RP_ACTION});
    for (int i = 0; i < 2; i++) {
        rp_push(system, &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_ESCAPE});
        loop_run_frame(&loop);
    }
    ASSERT_STR_EQ("Aa*Aa", actor.calls);
    PASS();
}

TEST a_quit_event_ends_the_game_with_one_last_picture(void)
{
    rp_system *system = start(&full, NULL);
    rp_push(system, &(rp_event){.type = RP_EVENT_QUIT});
    loop_run_frame(&loop);
    ASSERT_STR_EQ("i", actor.calls);
    ASSERT(system->quitting);
    PASS();
}

TEST the_default_steps_run_at_the_engines_frame_period_whatever_the_lag(void)
{
    rp_engine engine = bare;
    engine.frame_period_us = 35000;
    rp_system *system = start(&engine, NULL);
    loop_run_frame(&loop);
    loop_run_frame(&loop);
    clock_add_lag(&system->clock, 12);
    loop_run_frame(&loop);
    ASSERT_STR_EQ("aaa", actor.calls);
    ASSERT_EQ(70000, rp_now_us(system));
    PASS();
}

TEST an_engine_binds_ctrl_by_default_or_by_the_users_choice(void)
{
    const rp_setting_info keys[] = {
        {.key = "fire", .fallback = "Left Ctrl"}, {.key = "jump"}, {.key = NULL}};
    const rp_engine engine = {.settings = keys};
    char *chosen[] = {"fire=X", "jump=right ctrl"};
    ASSERT(engine_binds_ctrl(&engine, &(string_list){.count = 0}));
    ASSERT_FALSE(engine_binds_ctrl(&engine, &(string_list){.items = chosen, .count = 1}));
    ASSERT(engine_binds_ctrl(&engine, &(string_list){.items = chosen, .count = 2}));
    PASS();
}

SUITE(vm_loop)
{
    RUN_TEST(an_engine_binds_ctrl_by_default_or_by_the_users_choice);
    RUN_TEST(each_step_is_drawn_except_an_idle_one_that_does_not_ask);
    RUN_TEST(escape_skips_the_intro_and_is_an_ordinary_key_after_it);
    RUN_TEST(a_quit_event_ends_the_game_with_one_last_picture);
    RUN_TEST(the_default_steps_run_at_the_engines_frame_period_whatever_the_lag);
}
