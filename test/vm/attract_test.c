/* Attract mode, with a viewer and a screen that are made up. */
#include "common/os/file.h"
#include "common/os/time.h"
#include "common/text.h"
#include "engines/adventure/adventure.h"
#include "vm/attract.h"
#include "vm/vm.h"

#include <greatest.h>

enum { FRAMES_PER_SECOND = 13, MAX_REACTIONS = 6 }; /* the intro's frames last 80 ms */

static struct {
    backend screen;
    run_options options;
    parent_link link;
    session *live;
    game_loop loop;
    attract demos;

    rp_event reactions[MAX_REACTIONS]; /* one for each look at the input, once a demo is up */
    size_t next_reaction;
    size_t demo_frames, events_heard, warnings;
    bool demo_on_screen;
    rp_engine engine;
} rig;

static void gather(backend *screen, rp_system *system)
{
    (void)screen;
    if (rig.demo_frames > 0 && rig.next_reaction < MAX_REACTIONS)
        rp_push(system, &rig.reactions[rig.next_reaction++]);
}

static void gather_live(void *user, rp_system *system)
{
    gather(user, system);
}

/* The game's own pictures have a palette; those with the banner do not. */
static void show(backend *screen, const rp_frame *frame, double aspect_ratio)
{
    (void)aspect_ratio;
    (void)screen;
    rig.demo_on_screen = frame->format == RP_PIXEL_ARGB8888;
    rig.demo_frames += rig.demo_on_screen;
}

static void count_event(void *game, rp_phase phase, const rp_event *event)
{
    rig.events_heard++;
    adventure_engine.event(game, phase, event);
}

static void count_warning(void *user, const char *message)
{
    (void)user, (void)message;
    rig.warnings++;
}

static void add_demo(const char *path, const char *script)
{
    rp_error error;
    os_write_file(path, (rp_bytes){(const uint8_t *)script, strlen(script)}, &error);
    string_list_add(&rig.demos.demos, path);
}

static bool start(const char *setting)
{
    memset(&rig, 0, sizeof rig);
    rig.screen = (backend){gather, show, .sound = null_backend_open()->sound};
    rig.engine = adventure_engine;
    rig.engine.event = count_event;
    rig.link.descriptor = -1;
    rig.options = (run_options){.record = "live.rpr", .sink.force = true, .fast = true};
    string_list_add(&rig.options.settings, setting);
    const session_plan plan = {
        {RP_SETUP_HEAD, .name = "adventure", .gather = gather_live, .warn = count_warning},
        &rig.options,
        .link = &rig.link};
    rp_error error;
    rig.live = session_open(&plan, &error);
    if (!rig.live || !loop_start(&rig.loop, &rig.engine, session_system(rig.live)))
        return false;
    attract_init(&rig.demos, rig.live, &rig.loop, &rig.screen);
    attract_clear(&rig.demos);
    return true;
}

static void run_frames(int count)
{
    for (int i = 0; i < count && !rig.loop.system->over; i++) {
        attract_follow(&rig.demos);
        loop_run_frame(&rig.loop);
    }
}

static verdict stop(void)
{
    verdict judged;
    session_stop(rig.live);
    run_frames(1);
    attract_clear(&rig.demos);
    loop_stop(&rig.loop);
    session_close(rig.live, &judged);
    options_clear(&rig.options);
    return judged;
}

static const char endless_demo[] = "reprise 1\nengine adventure\n9999 end\n";

TEST a_key_ends_the_demo_and_the_recording_shows_no_trace_of_either(void)
{
    ASSERT(start("attract-after=1"));
    add_demo("demo.rps", endless_demo);
    memcpy(rig.reactions,
           (rp_event[]){{RP_EVENT_MOUSE_MOVE, .x = 5},
                        {RP_EVENT_KEY_DOWN, .code = RP_KEY_ESCAPE},
                        {RP_EVENT_TEXT, .text = "x"},
                        {RP_EVENT_KEY_REPEAT, .code = RP_KEY_ESCAPE},
                        {RP_EVENT_KEY_UP, .code = RP_KEY_ESCAPE},
                        {0}},
           sizeof rig.reactions);
    run_frames(FRAMES_PER_SECOND);
    ASSERT_EQ(0, rig.demo_frames);

    const uint64_t before_us = rig.loop.system->clock.now_us;
    session_set_speed(rig.live, SPEED_REAL_TIME);
    const uint64_t demo_start_us = os_now_us();
    attract_follow(&rig.demos);
    ASSERT_EQ(2, rig.demo_frames);
    ASSERT_FALSE(rig.demo_on_screen);
    ASSERT_EQ(before_us, rig.loop.system->clock.now_us);
    ASSERT(rig.loop.system->clock.real_anchor_us >= demo_start_us + 160000); /* so no lag */

    run_frames(2);
    ASSERT_EQ(0, rig.events_heard);
    ASSERT_EQ(RP_INTRO, rig.loop.phase);
    stop();

    verdict replayed;
    vm_run(&(run_options){.replay = "live.rpr", .fast = true, .disable_display = true}, &replayed);
    ASSERT_EQ(RESULT_MATCH, replayed.result);
    ASSERT_EQ(FRAMES_PER_SECOND + 3, replayed.iterations);
    PASS();
}

TEST closing_the_window_during_a_demo_quits_the_game(void)
{
    ASSERT(start("attract-after=1"));
    add_demo("demo.rps", endless_demo);
    rig.reactions[0].type = RP_EVENT_QUIT;
    run_frames(FRAMES_PER_SECOND + 1);
    ASSERT_EQ(RP_QUIT, rig.loop.phase);
    stop();
    PASS();
}

TEST demos_play_in_turn_and_a_broken_one_is_reported_once(void)
{
    ASSERT(start("attract-after=1"));
    add_demo("first.rps", "reprise 1\nengine adventure\n0 key down Escape\n1 end\n");
    add_demo("broken.rps", "nonsense");
    add_demo("last.rps", "reprise 1\nengine adventure\n1 end\n");
    rig.reactions[4] = (rp_event){RP_EVENT_MOUSE_DOWN, .code = RP_MOUSE_LEFT};
    rig.reactions[5] = (rp_event){RP_EVENT_MOUSE_UP, .code = RP_MOUSE_LEFT};
    run_frames(FRAMES_PER_SECOND + 1);
    ASSERT_EQ(5, rig.demo_frames);
    ASSERT_EQ(0, rig.events_heard);
    ASSERT_EQ(1, rig.warnings);
    stop();
    PASS();
}

TEST there_is_no_demo_while_there_is_input_or_away_from_the_title(void)
{
    ASSERT(start("attract-after=1"));
    add_demo("demo.rps", endless_demo);
    rig.reactions[0].type = RP_EVENT_QUIT;
    for (int32_t i = 0; i < 4; i++) {
        rp_push(rig.loop.system, &(rp_event){RP_EVENT_MOUSE_MOVE, .x = i});
        run_frames(FRAMES_PER_SECOND / 2);
    }
    rp_push(rig.loop.system, &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_ESCAPE});
    rp_push(rig.loop.system, &(rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_ESCAPE});
    run_frames(3 * FRAMES_PER_SECOND);
    ASSERT_EQ(0, rig.demo_frames);
    stop();
    PASS();
}

SUITE(vm_attract)
{
    RUN_TEST(a_key_ends_the_demo_and_the_recording_shows_no_trace_of_either);
    RUN_TEST(closing_the_window_during_a_demo_quits_the_game);
    RUN_TEST(demos_play_in_turn_and_a_broken_one_is_reported_once);
    RUN_TEST(there_is_no_demo_while_there_is_input_or_away_from_the_title);
}
