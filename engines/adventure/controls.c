/* Turns clicks into walks and errands, and keys into overlays. */
#include "engines/adventure/controls.h"

#include "engines/adventure/palette.h"
#include "engines/adventure/saves.h"
#include "engines/adventure/story.h"

rectangle controls_pocket_area(int32_t pocket)
{
    return (rectangle){6 + 27 * pocket, 178, 25, 19};
}

int32_t controls_item_at(const world *now, point place)
{
    for (int32_t pocket = 0; pocket < POCKET_COUNT; pocket++) {
        if (rectangle_contains(controls_pocket_area(pocket), place.x, place.y))
            return world_item_in_pocket(now, pocket);
    }
    return NONE;
}

static void use(game *play, point place)
{
    world *now = &play->now;
    int32_t thing = story_thing_at(now, place);
    if (place.y >= STAGE_HEIGHT) {
        int32_t item = controls_item_at(now, place);
        now->held = item == now->held ? NONE : item;
        now->errand = NONE;
        if (item != NONE)
            sound_play(&play->heard, EFFECT_CLICK);
    } else if (thing != NONE) {
        story_approach(now, thing);
    } else {
        actor_send(&now->player, now->room, place);
        now->errand = NONE;
    }
}

static void look(game *play, point place)
{
    int32_t thing = story_thing_at(&play->now, place);
    if (play->now.held != NONE) {
        play->now.held = NONE;
        play->now.errand = NONE;
    } else if (thing != NONE) {
        game_remark(play, story_thing_description(thing));
    }
}

static void click(game *play, int32_t button, point place)
{
    world *now = &play->now;
    bool watching = now->next_room != NONE || world_has(now, LIT_LAMP);
    if (play->overlay == OVERLAY_PAUSE) {
        play->overlay = OVERLAY_NONE;
    } else if (now->room == ROOM_BAY && now->room_ticks >= ENDING_TICKS) {
        *now = world_new();
        play->light = 0;
    } else if (!watching && button == RP_MOUSE_LEFT) {
        use(play, place);
    } else if (!watching && button == RP_MOUSE_RIGHT) {
        look(play, place);
    }
}

static void press_key(game *play, int32_t key)
{
    if (key == RP_KEY_F(5))
        saves_open(play, OVERLAY_SAVE);
    else if (key == RP_KEY_F(7))
        saves_open(play, OVERLAY_LOAD);
    else if (key == RP_KEY_SPACE || key == RP_KEY_PAUSE || key == RP_KEY_LETTER('P'))
        play->overlay = play->overlay == OVERLAY_PAUSE ? OVERLAY_NONE : OVERLAY_PAUSE;
    else if (key == RP_KEY_ESCAPE)
        play->overlay = OVERLAY_NONE;
}

void controls_handle(game *play, const rp_event *event)
{
    if (play->overlay == OVERLAY_SAVE || play->overlay == OVERLAY_LOAD)
        saves_handle(play, event);
    else if (event->type == RP_EVENT_KEY_DOWN)
        press_key(play, event->code);
    else if (event->type == RP_EVENT_MOUSE_DOWN)
        click(play, event->code, (point){event->x, event->y});
}
