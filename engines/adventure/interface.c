/* Titles, remarks, the panel and the overlays. */
#include "engines/adventure/interface.h"

#include "engines/adventure/controls.h"
#include "engines/adventure/palette.h"
#include "engines/adventure/saves.h"
#include "engines/adventure/sprites.h"
#include "engines/adventure/story.h"
#include "engines/kit/fixed.h"
#include "engines/kit/font.h"

#include <stdio.h>

enum {
    MIDDLE = SCREEN_WIDTH / 2,
    BRIGHT = INK + 15,
    GOLD = INK + 11,
    DIM = INK + 8,
    CAPTION_TICKS = 42,
    REMARK_HEIGHT = 52 /* above the player's feet */
};

static void write_text(const canvas *screen, int32_t x, int32_t y, const char *text, uint32_t color)
{
    font_draw(screen, x, y, text, &(font_style){.color = color});
}

static void write_centered(const canvas *screen, int32_t x, int32_t y, const char *text,
                           uint32_t color)
{
    font_style style = {color, FONT_CENTER, .outlined = true, .outline_color = INK};
    font_draw(screen, x, y, text, &style);
}

/* Large letters, made bold and given an edge by drawing them several times. */
static void write_title(const canvas *screen, int32_t x, int32_t y, const char *text)
{
    static const struct {
        point offset;
        uint32_t color;
    } passes[] = {
        {{2, 3}, SKY},       {{1, 2}, RED + 7},    {{0, 1}, FLAME + 9},
        {{1, 1}, FLAME + 9}, {{1, 0}, FLAME + 12}, {{0, 0}, FLAME + 14},
    };
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        font_style style = {passes[i].color, FONT_CENTER, .scale = 3};
        font_draw(screen, x + passes[i].offset.x, y + passes[i].offset.y, text, &style);
    }
}

static void draw_frame(const canvas *screen, rectangle area, uint32_t edge, uint32_t inside)
{
    canvas_fill(screen, &(shape)BOX(area.x + 1, area.y, area.width - 2, area.height), edge);
    canvas_fill(screen, &(shape)BOX(area.x, area.y + 1, area.width, area.height - 2), edge);
    canvas_fill(screen, &(shape)BOX(area.x + 1, area.y + 1, area.width - 2, area.height - 2),
                inside);
}

/* Shows one line after another, and then stays on the last. */
static void draw_captions(const canvas *screen, const char *const *lines, size_t count,
                          int32_t ticks)
{
    int32_t line = clamp(ticks / CAPTION_TICKS, 0, (int32_t)count - 1);
    int32_t shade = clamp(5 + 2 * (ticks - line * CAPTION_TICKS), 0, BRIGHTEST);
    write_centered(screen, MIDDLE, 183, lines[line], (uint32_t)(INK + shade));
}

void interface_draw_intro(const canvas *screen, int32_t ticks)
{
    static const char *const lines[] = {
        "Dusk on Gull Rock, and the keeper is away.",
        "The night ferry is already at sea.",
        "Somebody has to light the lamp.",
    };
    write_title(screen, 122, 22, "The Last Light");
    write_centered(screen, 122, 58,
                   ticks < TITLE_TICKS ? "Escape skips the intro" : "Click to begin", GOLD);
    draw_captions(screen, lines, COUNT_OF(lines), ticks);
}

static void draw_ending(const canvas *screen, int32_t ticks)
{
    static const char *const lines[] = {
        "Far out, the ferry saw the light, and turned.",
        "Everyone was home in time for supper.",
        "The cat took the credit.",
        "Click to play again.",
    };
    draw_captions(screen, lines, COUNT_OF(lines), ticks);
    if (ticks >= 2 * CAPTION_TICKS)
        write_title(screen, 122, 8, "The End");
}

void interface_draw_empty_panel(const canvas *backdrop)
{
    static const struct {
        point at;
        const char *control, *meaning;
    } hints[] = {
        {{182, 176}, "Click", "use"},   {{236, 176}, "Right-click", "look"},
        {{182, 187}, "F5", "save"},     {{223, 187}, "F7", "load"},
        {{261, 187}, "Space", "pause"},
    };
    canvas_fill(backdrop, &(shape)BOX(0, STAGE_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT), INK + 1);
    canvas_fill(backdrop, &(shape)BOX(0, STAGE_HEIGHT, SCREEN_WIDTH, 1), INK + 7);
    for (int32_t pocket = 0; pocket < POCKET_COUNT; pocket++)
        draw_frame(backdrop, controls_pocket_area(pocket), INK + 5, INK + 2);
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        point at = hints[i].at;
        write_text(backdrop, at.x, at.y, hints[i].control, GOLD);
        write_text(backdrop, at.x + font_width(hints[i].control) + 4, at.y, hints[i].meaning, DIM);
    }
}

static void draw_inventory(const canvas *screen, const world *now)
{
    for (int32_t pocket = 0; pocket < POCKET_COUNT; pocket++) {
        int32_t item = world_item_in_pocket(now, pocket);
        if (item == NONE)
            return;
        rectangle area = controls_pocket_area(pocket);
        if (item == now->held)
            draw_frame(screen, area, GOLD, INK + 5);
        sprite_draw(screen, SPRITE_ITEMS + item, area.x + area.width / 2, area.y + area.height - 3,
                    false);
    }
}

/* Names what the pointer is on, and what a click would do with the item in hand. */
static void draw_label(const canvas *screen, const world *now, point pointer)
{
    int32_t thing = story_thing_at(now, pointer);
    int32_t item = controls_item_at(now, pointer);
    const char *label = thing == NONE ? NULL : story_thing_name(thing);
    char sentence[REMARK_SIZE];
    if (now->held != NONE) {
        (void)snprintf(sentence, sizeof sentence, "Use %s on %s", item_name(now->held),
                       label ? label : "...");
        label = sentence;
    } else if (item != NONE) {
        label = item_name(item);
    }
    write_text(screen, 7, STAGE_HEIGHT + 2, label ? label : room_name(now->room),
               label ? BRIGHT : DIM);
}

static void draw_remark(const canvas *screen, const game *play)
{
    point feet = play->now.player.at;
    int32_t margin = font_width(play->remark) / 2 + 4;
    write_centered(screen, clamp(feet.x, margin, SCREEN_WIDTH - margin),
                   clamp(feet.y - REMARK_HEIGHT, 2, STAGE_HEIGHT), play->remark, BRIGHT);
}

static void draw_slot(const canvas *screen, const game *play, int32_t slot)
{
    rectangle area = saves_slot_area(slot);
    bool chosen = slot == play->box.slot;
    bool typing = chosen && play->overlay == OVERLAY_SAVE;
    const char *typed = typing ? play->box.typed : "";
    const char *name = play->box.names[slot];
    int32_t x = area.x + 15;
    int32_t y = area.y + 1;

    draw_frame(screen, area, chosen ? GOLD : INK + 4, chosen ? INK + 4 : INK + 1);
    write_text(screen, area.x + 5, y, (char[]){(char)('1' + slot), '\0'}, DIM);
    if (typed[0])
        write_text(screen, x, y, typed, BRIGHT);
    else if (name[0])
        write_text(screen, x, y, name, typing ? DIM : BRIGHT);
    else if (!typing)
        write_text(screen, x, y, "empty", INK + 6);
    if (typing && play->pulses / 20 % 2 == 0)
        canvas_fill(screen, &(shape)BOX(x + font_width(typed) + 1, y + 1, 1, 10), BRIGHT);
}

static void draw_save_box(const canvas *screen, const game *play)
{
    bool saving = play->overlay == OVERLAY_SAVE;
    draw_frame(screen, (rectangle){60, 34, 200, 98}, INK + 9, INK + 2);
    write_centered(screen, MIDDLE, 39, saving ? "Save the game" : "Load a game", INK + 13);
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        draw_slot(screen, play, slot);
    write_centered(
        screen, MIDDLE, 116,
        saving ? "Type a name. Return saves, Esc cancels." : "Return loads, Esc cancels.", DIM + 1);
}

static void draw_pause(const canvas *screen)
{
    draw_frame(screen, (rectangle){112, 60, 96, 42}, INK + 9, INK + 2);
    font_draw(screen, MIDDLE, 63, "Paused", &(font_style){INK + 13, FONT_CENTER, .scale = 2});
    write_centered(screen, MIDDLE, 86, "Space plays on", DIM + 1);
}

void interface_draw(const canvas *screen, const game *play)
{
    const rp_input *controls = rp_controls(play->system);
    if (play->now.room == ROOM_BAY) {
        draw_ending(screen, play->now.room_ticks);
    } else {
        draw_inventory(screen, &play->now);
        draw_label(screen, &play->now, (point){controls->mouse_x, controls->mouse_y});
    }

    if (play->overlay == OVERLAY_PAUSE)
        draw_pause(screen);
    else if (play->overlay != OVERLAY_NONE)
        draw_save_box(screen, play);
    else if (play->remark_ticks > 0)
        draw_remark(screen, play);
}
