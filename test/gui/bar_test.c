/* What the transport bar draws, over a session that stands still. */
#include "gui/transport/bar.h"

#include "test/gui/stage.h"

#include <greatest.h>

enum { ARRAY_LENGTH = 100, NES_WINDOW_WIDTH = 512, TINY_WINDOW_WIDTH = 460 };

static stage scene;
static rp_system game;
static sampler sampled;
static navigation replay;
static transport_bar bar;
static float window_width;
static uint64_t now_us;

static void draw_bar(void *user, ui *widgets)
{
    (void)user;
    widgets->screen.width = window_width;
    bar_pass(&bar, widgets, now_us);
}

static void describe(void *user, rp_state *state)
{
    (void)user;
    uint64_t seeds[ARRAY_LENGTH] = {UINT64_MAX};
    int32_t score = 42;
    rp_state_array(state, "seeds", RP_U64, seeds, ARRAY_LENGTH);
    rp_state_i32(state, "score", &score);
}

/* A playback that is paused after its first iteration. */
static void begin(float width)
{
    static const game_loop loop;
    const session_status status = {SESSION_REPLAYING, .position = 1, .system = &game,
                                   .sampled = &sampled};
    game.events.controls = (rp_input){.mouse_x = 0};
    state_visit(&sampled.state, STATE_CHECKED, describe, NULL);
    replay = (navigation){{NULL, status, &loop, .refusal = ""}, .transport.paused = true};
    replay.outline = (summary){.iterations = 600, .duration_us = 10000000};
    bar = (transport_bar){&replay, .game_pixel_size = 1};
    window_width = width;
    now_us = 1;
    stage_set(&scene, draw_bar, NULL);
}

static const draw_command *find_icon(icon shown)
{
    for (size_t i = 0; i < scene.widgets.commands.count; i++) {
        if (scene.widgets.commands.items[i].icon == shown)
            return &scene.widgets.commands.items[i];
    }
    return NULL;
}

TEST single_fields_come_before_arrays_and_keys_scroll_them(void)
{
    begin(STAGE_WIDTH);
    stage_key(&scene, CTRL + RP_KEY_LETTER('I'));
    ASSERT(stage_find(&scene, "score") && stage_find(&scene, "seeds[0]"));
    ASSERT(stage_find(&scene, "score")->area.y < stage_find(&scene, "seeds[0]")->area.y);
    ASSERT_FALSE(stage_find(&scene, "seeds[30]"));
    stage_key(&scene, SHIFT + RP_KEY_DOWN);
    ASSERT(stage_find(&scene, "seeds[30]") && !stage_find(&scene, "score"));
    stage_key(&scene, SHIFT + RP_KEY_UP);
    ASSERT(stage_find(&scene, "score"));
    PASS();
}

TEST the_recorded_pointer_lies_under_the_panels(void)
{
    begin(STAGE_WIDTH);
    game.events.controls = (rp_input){.mouse_x = 700, .mouse_y = 100};
    stage_key(&scene, CTRL + RP_KEY_LETTER('I'));
    ASSERT(find_icon(ICON_POINTER) && find_icon(ICON_POINTER) < stage_find(&scene, "State"));
    PASS();
}

TEST a_narrow_window_keeps_the_position_and_drops_a_label(void)
{
    begin(STAGE_WIDTH);
    ASSERT(stage_find(&scene, "0:00.000 / 0:10.000") && stage_find(&scene, "Take over"));
    begin(NES_WINDOW_WIDTH);
    ASSERT(stage_find(&scene, "0:00.000 / 0:10.000") && !stage_find(&scene, "Take over"));
    begin(TINY_WINDOW_WIDTH);
    ASSERT(stage_find(&scene, "0:00.000") && stage_find(&scene, "iteration 0"));
    stage_key(&scene, CTRL + RP_KEY_LETTER('T'));
    ASSERT(replay.wants_take_over);
    PASS();
}

TEST a_refused_take_over_never_asks_to_go_before_the_start(void)
{
    begin(STAGE_WIDTH);
    replay.failure_position = 1;
    stage_key(&scene, CTRL + RP_KEY_LETTER('T'));
    ASSERT(!replay.wants_take_over &&
           stage_find(&scene, "No take-over: it differs from the start."));
    PASS();
}

TEST an_idle_recording_leaves_only_a_mark_in_the_very_corner(void)
{
    begin(STAGE_WIDTH);
    replay.live = true;
    replay.transport.paused = false;
    now_us += BAR_IDLE_US;
    stage_send(&scene, (ui_event){.kind = UI_NOTHING});
    ASSERT(scene.widgets.commands.count == 1 && find_icon(ICON_RECORD));
    const box mark = find_icon(ICON_RECORD)->area;
    ASSERT(mark.x >= STAGE_WIDTH - SPACE_M && mark.y + mark.height <= SPACE_M);
    PASS();
}

SUITE(transport_screens)
{
    RUN_TEST(single_fields_come_before_arrays_and_keys_scroll_them);
    RUN_TEST(the_recorded_pointer_lies_under_the_panels);
    RUN_TEST(a_narrow_window_keeps_the_position_and_drops_a_label);
    RUN_TEST(a_refused_take_over_never_asks_to_go_before_the_start);
    RUN_TEST(an_idle_recording_leaves_only_a_mark_in_the_very_corner);
}
