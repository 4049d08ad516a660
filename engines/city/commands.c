/* What each command of a mission does. Its operands have the right types by now. */
#include "engines/city/commands.h"

#include "engines/kit/font.h"

#include <string.h>

/* ---- Values ---- */

int32_t command_check_range(mission *script, value_type type, int64_t result)
{
    if (llabs(result) <= (type == TYPE_INTEGER ? INT32_MAX : WHOLE(LARGEST_FIXED)))
        return (int32_t)result;
    mission_fail(script, type == TYPE_INTEGER
                             ? "the integer is too large; expected at most 2147483647"
                             : "the number is too large; expected at most 30000");
    return 0;
}

static void store(call *made, int64_t x, int64_t y)
{
    made->variable->x = command_check_range(made->script, made->type, x);
    made->variable->y =
        made->type == TYPE_VECTOR ? command_check_range(made->script, made->type, y) : 0;
}

/* Appends as many whole characters as fit. */
static void append(char text[TEXT_SIZE], const char *more)
{
    size_t length = strlen(text);
    for (; *more; more = font_next_character(more)) {
        const size_t size = (size_t)(font_next_character(more) - more);
        if (length + size >= TEXT_SIZE)
            break;
        memcpy(text + length, more, size);
        length += size;
    }
    text[length] = '\0';
}

static const char *joined(call *made)
{
    for (int32_t i = 1; i < made->source->count; i++)
        append(made->values[0].text, made->values[i].text);
    return made->values[0].text;
}

static void run_set(call *made)
{
    *made->variable = made->values[1];
    if (made->type != TYPE_ACTOR)
        made->variable->actor = NOBODY;
}

static void run_add(call *made)
{
    const value *given = made->values;
    if (made->type == TYPE_STRING)
        append(made->variable->text, given[1].text);
    else
        store(made, (int64_t)given[0].x + given[1].x, (int64_t)given[0].y + given[1].y);
}

static void run_subtract(call *made)
{
    const value *given = made->values;
    store(made, (int64_t)given[0].x - given[1].x, (int64_t)given[0].y - given[1].y);
}

static void scale(call *made, int64_t times, int64_t over)
{
    if (over == 0)
        mission_fail(made->script, "the divisor is 0; expected any other");
    else
        store(made, made->values[0].x * times / over, made->values[0].y * times / over);
}

static void run_multiply(call *made)
{
    scale(made, made->values[1].x, made->type == TYPE_INTEGER ? 1 : FIXED_ONE);
}

static void run_divide(call *made)
{
    scale(made, made->type == TYPE_INTEGER ? 1 : FIXED_ONE, made->values[1].x);
}

static void run_random(call *made)
{
    const int64_t low = made->values[1].x;
    const int64_t span = made->values[2].x - low + 1;
    rp_random *source = rp_random_source(made->script->system, "mission");
    if (span <= 0)
        mission_fail(made->script, "the range is empty; expected the lower end first");
    else
        store(made, low + rp_random_below(source, (uint32_t)span), 0);
}

static spot spot_of(const value *given)
{
    return (spot){{given->x, given->y}, given->actor};
}

static actor *actor_of(const call *made, size_t operand_number)
{
    return &made->script->city->actors[made->values[operand_number].actor];
}

static void run_distance(call *made)
{
    store(made,
          vector_length(
              vector_between(spot_of(&made->values[1]).place, spot_of(&made->values[2]).place)),
          0);
}

static void run_health(call *made)
{
    store(made, actor_of(made, 1)->health, 0);
}

/* ---- Flow ---- */

static void run_goto(call *made)
{
    mission *script = made->script;
    script->next = script->code.labels[made->values[made->source->count - 1].x].start;
}

static const choices comparisons = {"==, !=, <, <=, > or >=", {"==", "!=", "<", "<=", ">", ">="}};

static int64_t difference(value_type type, const value *first, const value *second)
{
    if (type == TYPE_STRING)
        return strcmp(first->text, second->text);
    if (type == TYPE_ACTOR)
        return first->actor - second->actor;
    return first->x != second->x ? (int64_t)first->x - second->x : (int64_t)first->y - second->y;
}

static void run_if(call *made)
{
    const int64_t order = difference(made->type, &made->values[0], &made->values[2]);
    const bool results[] = {order == 0, order != 0,  (order < 0),
                            order <= 0, (order > 0), order >= 0};
    if (results[made->values[1].x])
        run_goto(made);
}

/* No sooner than the next frame. */
static uint64_t time_after_us(const call *made)
{
    const int64_t duration_us = (int64_t)made->values[0].x * US_PER_S / FIXED_ONE;
    return made->script->city->time_us + (duration_us > 0 ? (uint64_t)duration_us : 1);
}

static void run_wait(call *made)
{
    made->script->wake_us = made->source->count > 0 ? time_after_us(made) : FOREVER;
}

static void run_win(call *made)
{
    mission_decide(made->script, WON, joined(made));
}

static void run_lose(call *made)
{
    mission_decide(made->script, LOST, joined(made));
}

/* The mission's actors leave with it, but for the car that the player sits in. */
static void run_next(call *made)
{
    world *city = made->script->city;
    const char *file = made->values[0].text;
    if (!*file || !mission_text(made->script->system, file).data) {
        mission_fail(made->script, "there is no such mission; expected a file in the same folder");
        return;
    }
    city->actors[world_hero(city)].scripted = false;
    for (size_t i = 1; i < city->actor_count; i++) {
        if (city->actors[i].scripted)
            world_remove(city, &city->actors[i]);
    }
    made->script->completed++;
    made->next_file = file;
}

/* ---- What the player is shown ---- */

static void run_say(call *made)
{
    mission_say(made->script, joined(made));
    made->script->city->noises |= 1U << NOISE_CHIME;
}

static void run_objective(call *made)
{
    memcpy(made->script->objective, joined(made), TEXT_SIZE);
}

static void run_guide(call *made)
{
    made->script->guiding = made->source->count > 0;
    made->script->guide = spot_of(&made->values[0]);
}

/* ---- Actors ---- */

static const choices casts = {"friend, thug, car, van, getaway or cone",
                              {"friend", "thug", "car", "van", "getaway", "cone"}};

static actor *spawn(call *made, actor_kind kind, const value *place)
{
    actor *added = world_spawn(made->script->city, kind, spot_of(place).place);
    if (!added && kind != EXPLOSION)
        mission_fail(made->script, "the city is full; expected fewer actors, or `remove`");
    return added;
}

static void run_spawn(call *made)
{
    static const struct {
        actor_kind kind;
        int32_t look;
    } cast[] = {{WALKER, LOOK_FRIEND}, {WALKER, LOOK_VILLAIN}, {CAR, LOOK_HERO},
                {CAR, LOOK_FRIEND},    {CAR, LOOK_VILLAIN},    {CONE, 0}};
    actor *added = spawn(made, cast[made->values[1].x].kind, &made->values[2]);
    if (!added)
        return;
    added->look = cast[made->values[1].x].look;
    added->heading = (made->values[3].x % 360 + 360) % 360 * FULL_TURN / 360;
    added->scripted = true;
    made->variable->actor = world_number_of(made->script->city, added);
}

static void run_explode(call *made)
{
    spawn(made, EXPLOSION, &made->values[0]);
}

static void run_move(call *made)
{
    world *city = made->script->city;
    const bool is_player = made->values[0].actor == PLAYER;
    actor *moved = is_player ? &city->actors[world_hero(city)] : actor_of(made, 0);
    moved->place = spot_of(&made->values[1]).place;
    moved->velocity = (vector){0};
    actor_set_goal(moved, (goal)moved->goal, moved->aim);
    if (is_player)
        city->camera = city->actors[PLAYER].place = moved->place;
}

static void run_remove(call *made)
{
    mission *script = made->script;
    const int32_t gone = made->values[0].actor;
    if (gone == PLAYER) {
        mission_fail(script, "the player cannot be removed; expected another actor");
        return;
    }
    for (int32_t i = 0; i < script->code.cell_count; i++)
        script->cells[i].actor = script->cells[i].actor == gone ? NOBODY : script->cells[i].actor;
    size_t kept = 0;
    for (size_t i = 0; i < script->trigger_count; i++) {
        if (script->triggers[i].actor != gone && script->triggers[i].target.actor != gone)
            script->triggers[kept++] = script->triggers[i];
    }
    script->trigger_count = kept;
    script->guiding &= script->guide.actor != gone;
    world_remove(script->city, actor_of(made, 0));
}

static void give_goal(call *made, goal wanted)
{
    actor *ordered = actor_of(made, 0);
    const int32_t number = made->values[0].actor;
    const spot aim = wanted > WANDER ? spot_of(&made->values[1]) : (spot){.actor = NOBODY};
    if (ordered->health > 0 && ordered->kind != CONE && number != PLAYER &&
        number != made->script->city->car)
        actor_set_goal(ordered, wanted, aim);
    else
        ordered->news |= NEWS_GOAL_FAILED;
}

static void run_halt(call *made)
{
    give_goal(made, STAND);
}

static void run_wander(call *made)
{
    give_goal(made, WANDER);
}

static void run_send(call *made)
{
    give_goal(made, GO_TO);
}

static void run_flee(call *made)
{
    give_goal(made, FLEE);
}

static void run_attack(call *made)
{
    give_goal(made, ATTACK);
}

/* ---- Triggers ---- */

static void run_on(call *made)
{
    mission *script = made->script;
    if (script->trigger_count == MAX_TRIGGERS) {
        mission_fail(script, "there are too many triggers; expected at most 32, or `off`");
        return;
    }
    trigger armed = {.instruction = script->next - 1, .target.actor = NOBODY, .due_us = FOREVER};
    if (made->type == TYPE_ACTOR)
        armed.actor = made->values[0].actor;
    else
        armed.due_us = time_after_us(made);
    if (made->source->operands[1].role == ROLE_PLACE) {
        armed.target = spot_of(&made->values[1]);
        armed.radius = clamp(made->values[2].x, 0, INT32_MAX);
    }
    script->triggers[script->trigger_count++] = armed;
}

static void run_off(call *made)
{
    made->script->trigger_count = 0;
}

static bool has_reached(const world *city, const trigger *armed)
{
    return vector_is_within(
        vector_between(city->actors[armed->actor].place, world_place_of(city, armed->target)),
        armed->radius);
}

static bool is_entered(const world *city, const trigger *armed)
{
    return city->car == armed->actor;
}

static bool was_hurt(const world *city, const trigger *armed)
{
    return city->actors[armed->actor].news & NEWS_HURT;
}

static bool is_dead(const world *city, const trigger *armed)
{
    return city->actors[armed->actor].health == 0;
}

static bool has_met_goal(const world *city, const trigger *armed)
{
    return city->actors[armed->actor].news & NEWS_GOAL_MET;
}

static bool has_failed_goal(const world *city, const trigger *armed)
{
    return city->actors[armed->actor].news & NEWS_GOAL_FAILED;
}

static bool is_due(const world *city, const trigger *armed)
{
    return city->time_us >= armed->due_us;
}

const command mission_commands[] = {
    {"set", "=~", run_set, .types = "ifvsa"},
    {"add", "=~", run_add, .types = "ifvs"},
    {"subtract", "=~", run_subtract, .types = "ifv"},
    {"multiply", "=x", run_multiply, .types = "ifv"},
    {"divide", "=x", run_divide, .types = "ifv"},
    {"random", "=~~", run_random, .types = "if"},
    {"distance", "=pp", run_distance, .types = "f"},
    {"health", "=a", run_health, .types = "i"},
    {"goto", "l", .run = run_goto},
    {"if", "*c~g", run_if, "ifvsa", .offered = &comparisons},
    {"wait", "?f", .run = run_wait},
    {"win", "s?s?s?s", .run = run_win},
    {"lose", "s?s?s?s", .run = run_lose},
    {"next", "s", .run = run_next},
    {"say", "s?s?s?s", .run = run_say},
    {"objective", "s?s?s?s", .run = run_objective},
    {"guide", "?p", .run = run_guide},
    {"spawn", "=cp?i", run_spawn, "a", .offered = &casts},
    {"explode", "p", .run = run_explode},
    {"move", "ap", .run = run_move},
    {"remove", "a", .run = run_remove},
    {"halt", "a", .run = run_halt},
    {"wander", "a", .run = run_wander},
    {"send", "ap", .run = run_send},
    {"flee", "ap", .run = run_flee},
    {"attack", "aa", .run = run_attack},
    {"off", "", .run = run_off},
    {"reached", "apfg", run_on, .holds = has_reached},
    {"entered", "ag", run_on, .holds = is_entered},
    {"hurt", "ag", run_on, .holds = was_hurt},
    {"died", "ag", run_on, .holds = is_dead},
    {"met", "ag", run_on, .holds = has_met_goal},
    {"failed", "ag", run_on, .holds = has_failed_goal},
    {"timeout", "fg", run_on, .holds = is_due},
    {0},
};
