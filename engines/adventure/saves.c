/* Save slots: choosing one, typing a name, saving and loading. */
#include "engines/adventure/saves.h"

#include "engines/kit/font.h"

#include <stdio.h>
#include <string.h>

enum { WIDEST_NAME = 150, DELETE_CHARACTER = 0x7F };

static const char *const slot_files[SLOT_COUNT] = {"adventure-1.sav", "adventure-2.sav",
                                                   "adventure-3.sav", "adventure-4.sav"};

rectangle saves_slot_area(int32_t slot)
{
    return (rectangle){72, 54 + 15 * slot, 176, 14};
}

static void read_slot_names(game *play)
{
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        world saved = world_new();
        rp_game_load(play->system, slot_files[slot], world_visit, &saved);
        memcpy(play->box.names[slot], saved.save_name, SAVE_NAME_SIZE);
    }
}

void saves_open(game *play, overlay purpose)
{
    save_box *box = &play->box;
    read_slot_names(play);
    box->typed[0] = '\0';
    play->overlay = (int32_t)purpose;

    /* From the slot last used, go on to an empty one for saving, or to a full one for loading. */
    for (int32_t tries = 0; tries < SLOT_COUNT; tries++) {
        bool empty = box->names[box->slot][0] == '\0';
        if (empty == (purpose == OVERLAY_SAVE))
            break;
        box->slot = (box->slot + 1) % SLOT_COUNT;
    }
}

static void close_box(game *play, const char *verb, const char *name)
{
    char remark[REMARK_SIZE];
    (void)snprintf(remark, sizeof remark, "%s \"%s\".", verb, name);
    game_remark(play, remark);
    sound_play(&play->heard, EFFECT_CLICK);
    play->overlay = OVERLAY_NONE;
}

static void save(game *play)
{
    world *now = &play->now;
    const char *name = play->box.typed[0] ? play->box.typed : room_name(now->room);
    (void)snprintf(now->save_name, sizeof now->save_name, "%s", name);
    bool saved = rp_game_save(play->system, slot_files[play->box.slot], world_visit, now);
    close_box(play, saved ? "Saved" : "Could not save", name);
}

static void load(game *play)
{
    const char *name = play->box.names[play->box.slot];
    if (!name[0])
        return;
    bool loaded = rp_game_load(play->system, slot_files[play->box.slot], world_visit, &play->now);
    close_box(play, loaded ? "Loaded" : "Could not load", name);
}

static void confirm(game *play)
{
    if (play->overlay == OVERLAY_SAVE)
        save(play);
    else
        load(play);
}

static void erase_last_character(char *text)
{
    size_t last = 0;
    for (const char *next = text; *next; next = font_next_character(next))
        last = (size_t)(next - text);
    text[last] = '\0';
}

static void type_text(save_box *box, const char *text)
{
    for (; *text; text = font_next_character(text)) {
        size_t size = (size_t)(font_next_character(text) - text);
        size_t length = strlen(box->typed);
        bool control = (unsigned char)*text < ' ' || *text == DELETE_CHARACTER;
        if (control || length + size >= sizeof box->typed || font_width(box->typed) >= WIDEST_NAME)
            continue;
        memcpy(box->typed + length, text, size);
        box->typed[length + size] = '\0';
    }
}

static void press_key(game *play, int32_t key)
{
    save_box *box = &play->box;
    if (key == RP_KEY_UP || key == RP_KEY_DOWN)
        box->slot = (box->slot + (key == RP_KEY_UP ? SLOT_COUNT - 1 : 1)) % SLOT_COUNT;
    else if (key == RP_KEY_BACKSPACE)
        erase_last_character(box->typed);
    else if (key == RP_KEY_RETURN)
        confirm(play);
    else if (key == RP_KEY_ESCAPE)
        play->overlay = OVERLAY_NONE;
}

/* Saving takes a click on the slot that is already chosen, since it may replace a game. */
static void click(game *play, point place)
{
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (!rectangle_contains(saves_slot_area(slot), place.x, place.y))
            continue;
        bool sure = slot == play->box.slot || play->overlay == OVERLAY_LOAD;
        play->box.slot = slot;
        if (sure)
            confirm(play);
    }
}

void saves_handle(game *play, const rp_event *event)
{
    if (event->type == RP_EVENT_KEY_DOWN || event->type == RP_EVENT_KEY_REPEAT)
        press_key(play, event->code);
    else if (event->type == RP_EVENT_TEXT && play->overlay == OVERLAY_SAVE)
        type_text(&play->box, event->text);
    else if (event->type == RP_EVENT_MOUSE_DOWN && event->code == RP_MOUSE_LEFT)
        click(play, (point){event->x, event->y});
}
