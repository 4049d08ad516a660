/* The logic of one tick, and the fields of a keyframe. */
#include "engines/adventure/game.h"

#include "engines/adventure/palette.h"
#include "engines/adventure/story.h"
#include "engines/kit/fixed.h"

#include <stdio.h>
#include <string.h>

enum {
    STRIDE_PER_SPEED = 3, /* pixels in a tick */
    CAT_STRIDE = 3,
    CRAB_STRIDE = 2,
    TICKS_PER_FOOTSTEP = 4,
    SHORTEST_REMARK_TICKS = 16,
    BLAZE_TICKS = 40, /* from lighting the lamp to the ending */
    HORN_TICK = 30
};

void game_remark(game *play, const char *remark)
{
    (void)snprintf(play->remark, sizeof play->remark, "%s", remark);
    play->remark_ticks = SHORTEST_REMARK_TICKS + (int32_t)strlen(play->remark) / 2;
}

static void move_player(game *play)
{
    world *now = &play->now;
    if (actor_is_walking(&now->player)) {
        actor_step(&now->player, play->walk_speed * STRIDE_PER_SPEED);
        if (play->ticks % TICKS_PER_FOOTSTEP == 0)
            sound_play(&play->heard, EFFECT_STEP);
    } else if (now->errand != NONE) {
        outcome result = story_finish_errand(now);
        sound_play(&play->heard, result.noise);
        if (result.remark)
            game_remark(play, result.remark);
    }
}

static void move_animals(game *play)
{
    world *now = &play->now;
    if (now->room == ROOM_COTTAGE && now->errand != THING_CAT)
        actor_wander(&now->cat, now->room, CAT_STRIDE, play->cat_whim);
    if (now->room == ROOM_HARBOUR && now->errand != THING_CRAB)
        actor_wander(&now->crab, now->room, CRAB_STRIDE, play->crab_whim);
}

void game_tick(game *play)
{
    world *now = &play->now;
    play->ticks++;
    if (play->remark_ticks > 0)
        play->remark_ticks--;
    now->room_ticks = clamp(now->room_ticks + 1, 0, LONG_STAY_TICKS);

    move_player(play);
    move_animals(play);

    if (now->room == ROOM_LAMP && world_has(now, LIT_LAMP) && now->room_ticks >= BLAZE_TICKS)
        now->next_room = ROOM_BAY;
    if (now->room == ROOM_BAY && now->room_ticks == HORN_TICK)
        sound_play(&play->heard, EFFECT_HORN);
    if (now->next_room != NONE && play->light == 0) {
        world_enter_next_room(now);
        play->remark_ticks = 0;
    }
}

static void visit_slot_names(save_box *box, rp_state *state)
{
    size_t count = rp_state_begin_list(state, "slots", SLOT_COUNT, SLOT_COUNT);
    for (size_t i = 0; i < count; i++)
        rp_state_text(state, "name", box->names[i], sizeof box->names[i]);
    rp_state_end(state);
}

void game_visit(void *user, rp_state *state)
{
    game *play = user;
    world_visit(&play->now, state);
    rp_state_range(state, "intro_ticks", &play->intro_ticks, 0, INTRO_TICKS);
    rp_state_range(state, "overlay", &play->overlay, 0, OVERLAY_COUNT - 1);
    rp_state_range(state, "slot", &play->box.slot, 0, SLOT_COUNT - 1);
    rp_state_text(state, "typed", play->box.typed, sizeof play->box.typed);
    if (!rp_state_begin_unchecked(state))
        return;

    visit_slot_names(&play->box, state);
    rp_state_u64(state, "tick_due_us", &play->tick_due_us);
    rp_state_u32(state, "ticks", &play->ticks);
    rp_state_u32(state, "pulses", &play->pulses);
    rp_state_range(state, "light", &play->light, 0, FULL_LIGHT);
    rp_state_text(state, "remark", play->remark, sizeof play->remark);
    rp_state_range(state, "remark_ticks", &play->remark_ticks, 0, REMARK_SIZE);
    sound_visit(&play->heard, state);
    rp_state_end(state);
}
