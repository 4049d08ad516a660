/* The puzzle, as a table of things and a table of rules. */
#include "engines/adventure/story.h"

enum { ARM_LENGTH = 18 };

typedef struct thing_info {
    const char *name;
    room_id room;
    rectangle area; /* for an animal, counted from its feet */
    int32_t stand_x;
    uint32_t hidden_by;
    const char *description;
} thing_info;

/* clang-format off */
static const thing_info things[THING_COUNT] = {
    [THING_CRAB] = {"crab", ROOM_HARBOUR, {-9, -11, 18, 13}, 0, 0,
        "He has somewhere to be. Sideways."},
    [THING_OIL] = {"oil can", ROOM_HARBOUR, {132, 120, 18, 16}, 126, BIT(TOOK_OIL),
        "Lamp oil, and nearly full."},
    [THING_BARREL] = {"barrel", ROOM_HARBOUR, {158, 109, 22, 27}, 152, 0,
        "This morning's herring."},
    [THING_BOAT] = {"boat", ROOM_HARBOUR, {76, 98, 70, 26}, 100, 0,
        "Too small to warn a ferry with."},
    [THING_COTTAGE_DOOR] = {"keeper's cottage", ROOM_HARBOUR, {206, 90, 26, 44}, 219, 0,
        "The keeper never locks it."},
    [THING_STEPS] = {"steps to the headland", ROOM_HARBOUR, {290, 92, 30, 44}, 304, 0,
        "They lead up to the lighthouse."},
    [THING_FAR_LIGHTHOUSE] = {"lighthouse", ROOM_HARBOUR, {152, 38, 16, 34}, 140, 0,
        "Dark! And the ferry is due tonight."},
    [THING_CAT] = {"cat", ROOM_COTTAGE, {-12, -17, 24, 19}, 0, 0,
        "Bosun, the assistant keeper."},
    [THING_LANTERN] = {"lantern", ROOM_COTTAGE, {110, 92, 16, 17}, 104, BIT(TOOK_LANTERN),
        "A storm lantern. No wind can blow it out."},
    [THING_NOTE] = {"note", ROOM_COTTAGE, {144, 68, 17, 20}, 142, 0,
        "\"Gone to the dentist. The cat has the key.\""},
    [THING_HEARTH] = {"fire", ROOM_COTTAGE, {184, 92, 42, 38}, 176, 0,
        "The only flame on the island, and I can't carry it."},
    [THING_SHELVES] = {"shelves", ROOM_COTTAGE, {262, 54, 50, 50}, 256, 0,
        "\"Lighthouses Made Easy\": first oil, then a flame."},
    [THING_WAY_OUT] = {"door to the harbour", ROOM_COTTAGE, {12, 72, 34, 54}, 30, 0,
        "It's colder on the other side."},
    [THING_PATH] = {"path to the harbour", ROOM_HEADLAND, {0, 132, 22, 32}, 10, 0,
        "Downhill all the way."},
    [THING_TOWER_DOOR] = {"lighthouse door", ROOM_HEADLAND, {231, 87, 30, 48}, 238, 0,
        "Oak, with a brass lock."},
    [THING_MOON] = {"moon", ROOM_HEADLAND, {108, 20, 28, 28}, 110, 0,
        "Pretty, but no use to steer by."},
    [THING_HATCH] = {"stairs", ROOM_LAMP, {4, 120, 60, 38}, 68, 0,
        "A hundred and twelve of them."},
    [THING_LAMP] = {"great lamp", ROOM_LAMP, {133, 34, 55, 102}, 130, 0,
        "It takes oil, and then a flame."},
    [THING_TELESCOPE] = {"telescope", ROOM_LAMP, {252, 92, 38, 48}, 246, 0,
        "The ferry! She's heading for the rocks!"},
};
/* clang-format on */

/* The first rule that fits is followed. Sets of facts have a bit for each. */
typedef struct rule {
    thing_id thing;
    uint32_t with; /* the item in hand; none for a bare hand */
    uint32_t needs, unless;
    uint32_t gains, loses;
    bool leaves;
    room_id to;
    effect noise;
    const char *remark;
} rule;

/* clang-format off */
static const rule rules[] = {
    {THING_OIL, .gains = BIT(ITEM_OIL) | BIT(TOOK_OIL),
        .noise = EFFECT_TAKE, .remark = "Lamp oil. That's a start."},
    {THING_BARREL, .unless = BIT(ITEM_HERRING) | BIT(FED_CAT), .gains = BIT(ITEM_HERRING),
        .noise = EFFECT_TAKE, .remark = "Nobody counts herring."},
    {THING_CRAB, .with = BIT(ITEM_HERRING), .remark = "He would want the whole barrel next."},
    {THING_LANTERN, .gains = BIT(ITEM_LANTERN) | BIT(TOOK_LANTERN),
        .noise = EFFECT_TAKE, .remark = "A lantern. It only lacks a flame."},
    {THING_HEARTH, .with = BIT(ITEM_LANTERN),
        .gains = BIT(ITEM_LIT_LANTERN), .loses = BIT(ITEM_LANTERN),
        .noise = EFFECT_FLARE, .remark = "Now I can carry the fire."},
    {THING_HEARTH, .with = BIT(ITEM_OIL), .remark = "I'm fond of my eyebrows."},
    {THING_CAT, .with = BIT(ITEM_HERRING),
        .gains = BIT(ITEM_KEY) | BIT(FED_CAT), .loses = BIT(ITEM_HERRING),
        .noise = EFFECT_TAKE, .remark = "One herring for one key. A fair trade."},
    {THING_CAT, .unless = BIT(FED_CAT), .remark = "There's a key on his collar. He wants paying."},
    {THING_TOWER_DOOR, .with = BIT(ITEM_KEY), .gains = BIT(UNLOCKED_TOWER), .loses = BIT(ITEM_KEY),
        .noise = EFFECT_DOOR, .remark = "It turns!"},
    {THING_TOWER_DOOR, .unless = BIT(UNLOCKED_TOWER), .noise = EFFECT_CLICK, .remark = "Locked."},
    {THING_LAMP, .with = BIT(ITEM_OIL), .gains = BIT(FILLED_LAMP), .loses = BIT(ITEM_OIL),
        .noise = EFFECT_POUR, .remark = "Full to the brim."},
    {THING_LAMP, .with = BIT(ITEM_LIT_LANTERN), .needs = BIT(FILLED_LAMP), .gains = BIT(LIT_LAMP),
        .noise = EFFECT_FLARE, .remark = "There! Come home, all of you."},
    {THING_LAMP, .with = BIT(ITEM_LIT_LANTERN), .remark = "The wick is dry. It needs oil."},
    {THING_LAMP, .with = BIT(ITEM_LANTERN), .remark = "The lantern has to be burning first."},

    {THING_COTTAGE_DOOR, .leaves = true, .to = ROOM_COTTAGE, .noise = EFFECT_DOOR},
    {THING_WAY_OUT, .leaves = true, .to = ROOM_HARBOUR, .noise = EFFECT_DOOR},
    {THING_STEPS, .leaves = true, .to = ROOM_HEADLAND},
    {THING_PATH, .leaves = true, .to = ROOM_HARBOUR},
    {THING_TOWER_DOOR, .leaves = true, .to = ROOM_LAMP, .noise = EFFECT_DOOR},
    {THING_HATCH, .leaves = true, .to = ROOM_HEADLAND},
};
/* clang-format on */

static bool is_animal(int32_t thing)
{
    return thing == THING_CAT || thing == THING_CRAB;
}

static rectangle area_of(const world *now, int32_t thing)
{
    rectangle area = things[thing].area;
    if (is_animal(thing)) {
        point feet = thing == THING_CAT ? now->cat.at : now->crab.at;
        area.x += feet.x;
        area.y += feet.y;
    }
    return area;
}

int32_t story_thing_at(const world *now, point place)
{
    for (int32_t i = 0; i < THING_COUNT; i++) {
        bool present = (int32_t)things[i].room == now->room && !(now->facts & things[i].hidden_by);
        if (present && rectangle_contains(area_of(now, i), place.x, place.y))
            return i;
    }
    return NONE;
}

const char *story_thing_name(int32_t thing)
{
    return things[thing].name;
}

const char *story_thing_description(int32_t thing)
{
    return things[thing].description;
}

void story_approach(world *now, int32_t thing)
{
    rectangle area = area_of(now, thing);
    point stand = {things[thing].stand_x, area.y + area.height - 2};
    if (is_animal(thing)) {
        actor *animal = thing == THING_CAT ? &now->cat : &now->crab;
        animal->goal = animal->at;
        animal->faces_left = now->player.at.x < animal->at.x;
        stand.x = animal->at.x + (animal->faces_left ? -ARM_LENGTH : ARM_LENGTH);
    }
    actor_send(&now->player, now->room, stand);
    now->errand = thing;
}

static const rule *find_rule(const world *now)
{
    uint32_t in_hand = now->held == NONE ? 0 : BIT(now->held);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        const rule *next = &rules[i];
        if ((int32_t)next->thing == now->errand && next->with == in_hand &&
            (now->facts & next->needs) == next->needs && !(now->facts & next->unless))
            return next;
    }
    return NULL;
}

outcome story_finish_errand(world *now)
{
    outcome result = {now->held == NONE ? things[now->errand].description : "That won't help.",
                      EFFECT_NONE};
    const rule *found = find_rule(now);
    if (found) {
        now->facts = (now->facts | found->gains) & ~found->loses;
        if (found->leaves)
            now->next_room = (int32_t)found->to;
        if (found->gains & BIT(LIT_LAMP))
            now->room_ticks = 0;
        result = (outcome){found->remark, found->noise};
    }

    rectangle area = area_of(now, now->errand);
    now->player.faces_left = area.x + area.width / 2 < now->player.at.x;
    now->errand = NONE;
    now->held = NONE;
    return result;
}
