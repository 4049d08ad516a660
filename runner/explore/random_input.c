/* Each seed has habits of its own: a few of the devices, a pace, a longest hold, and favourite
 * keys. Mixing all input evenly would never give a long run of one kind. */
#include "runner/explore/random_input.h"

#include "common/hash.h"
#include "observers/seen_values.h"

enum {
    MAX_HELD = 4,
    FEW_HABITS = 3,
    MAX_HABITS = 12,
    FAVOURITE_COUNT = 3,
    FAVOURITE_ODDS = 3,
    LETTER_COUNT = 26,
    FASTEST_PACE = 2, /* iterations for each action, on average */
    PACE_DOUBLINGS = 5,
    HOLD_DOUBLINGS = 7
};

typedef struct pending_release {
    uint64_t due;
    rp_event event;
} pending_release;

typedef struct player {
    draft *input;
    screen_size screen;
    uint64_t seed, draws;
    uint64_t iteration;
    rp_input controls;
    pending_release held[MAX_HELD];
    size_t held_count;
    int32_t hold_doublings;
    int32_t favourites[FAVOURITE_COUNT];
} player;

static const int32_t game_keys[] = {
    RP_KEY_UP,          RP_KEY_DOWN,        RP_KEY_LEFT,        RP_KEY_RIGHT,
    RP_KEY_SPACE,       RP_KEY_RETURN,      RP_KEY_ESCAPE,      RP_KEY_TAB,
    RP_KEY_LEFT_CTRL,   RP_KEY_LEFT_SHIFT,  RP_KEY_LETTER('W'), RP_KEY_LETTER('A'),
    RP_KEY_LETTER('S'), RP_KEY_LETTER('D'), RP_KEY_LETTER('Z'), RP_KEY_LETTER('X'),
};

/* From 0 up to, not including, the limit. */
static int32_t draw(player *self, int32_t limit)
{
    return (int32_t)(hash_pair(self->seed, self->draws++) % (uint64_t)limit);
}

static int32_t draw_between(player *self, int32_t lowest, int32_t highest)
{
    return lowest + draw(self, highest - lowest + 1);
}

/* Letters to the arrows are one range of codes, and the modifiers another. */
static int32_t draw_key(player *self)
{
    const int32_t key = draw_between(self, RP_KEY_A, RP_KEY_UP + 1);
    return key <= RP_KEY_UP ? key : draw_between(self, RP_KEY_LEFT_CTRL, RP_KEY_RIGHT_GUI);
}

static void emit(player *self, rp_event event)
{
    event_normalize(&event);
    draft_add(self->input, &(input_entry){self->iteration, .event = event});
    input_apply(&self->controls, &event);
}

static void release_later(player *self, rp_event release)
{
    const int32_t longest = 1 << draw(self, self->hold_doublings);
    const uint64_t due = self->iteration + (uint64_t)draw_between(self, 1, longest);
    self->held[self->held_count++] = (pending_release){due, release};
}

/* False where that control is held already, or too many others are. */
static bool hold(player *self, rp_event press, rp_event_type release)
{
    for (size_t i = 0; i < self->held_count; i++) {
        if (self->held[i].event.type == release && self->held[i].event.code == press.code)
            return false;
    }
    if (self->held_count == MAX_HELD)
        return false;
    emit(self, press);
    release_later(self, (rp_event){release, .code = press.code});
    return true;
}

static bool hold_key(player *self, int32_t key)
{
    return hold(self, (rp_event){RP_EVENT_KEY_DOWN, .code = key}, RP_EVENT_KEY_UP);
}

static void press_any_key(player *self)
{
    const bool is_favourite = draw(self, FAVOURITE_ODDS) == 0;
    hold_key(self, is_favourite ? self->favourites[draw(self, FAVOURITE_COUNT)] : draw_key(self));
}

static void press_game_key(player *self)
{
    hold_key(self, game_keys[draw(self, COUNT_OF(game_keys))]);
}

static void type_letter(player *self)
{
    const int32_t letter = draw(self, LETTER_COUNT);
    if (hold_key(self, RP_KEY_A + letter))
        emit(self, (rp_event){RP_EVENT_TEXT, .text = {(char)('a' + letter)}});
}

static void move_pointer(player *self)
{
    const int32_t x = draw(self, self->screen.width);
    const int32_t y = draw(self, self->screen.height);
    emit(self, (rp_event){RP_EVENT_MOUSE_MOVE, .x = x, .y = y,
                          .dx = (int32_t)((int64_t)x - self->controls.mouse_x),
                          .dy = (int32_t)((int64_t)y - self->controls.mouse_y)});
}

static void click(player *self)
{
    static const int32_t buttons[] = {RP_MOUSE_LEFT,  RP_MOUSE_LEFT,  RP_MOUSE_LEFT,
                                      RP_MOUSE_LEFT,  RP_MOUSE_LEFT,  RP_MOUSE_RIGHT,
                                      RP_MOUSE_RIGHT, RP_MOUSE_MIDDLE};
    move_pointer(self);
    hold(self, (rp_event){RP_EVENT_MOUSE_DOWN, .code = buttons[draw(self, COUNT_OF(buttons))]},
         RP_EVENT_MOUSE_UP);
}

static void turn_wheel(player *self)
{
    emit(self, (rp_event){RP_EVENT_WHEEL, .dy = draw(self, 2) ? 1 : -1});
}

static void press_pad_button(player *self)
{
    hold(self, (rp_event){RP_EVENT_PAD_DOWN, .code = draw_between(self, RP_PAD_A, RP_PAD_RIGHT)},
         RP_EVENT_PAD_UP);
}

static void push_stick(player *self)
{
    static const int32_t positions[] = {INT16_MAX, INT16_MAX / 2, INT16_MIN / 2, INT16_MIN};
    const int32_t axis = draw(self, RP_AXIS_COUNT);
    const int32_t choices = axis >= RP_AXIS_LEFT_TRIGGER ? 2 : (int32_t)COUNT_OF(positions);
    hold(self, (rp_event){RP_EVENT_PAD_AXIS, .code = axis, .value = positions[draw(self, choices)]},
         RP_EVENT_PAD_AXIS);
}

typedef void action(player *self);

/* The share is what a kind gets of a game that answers all alike. */
static const struct {
    action *act;
    int32_t share;
} kinds[INPUT_KIND_COUNT] = {
    [INPUT_GAME_KEY] = {press_game_key, 2},     [INPUT_LETTER] = {type_letter, 1},
    [INPUT_ANY_KEY] = {press_any_key, 2},       [INPUT_CLICK] = {click, 3},
    [INPUT_POINTER] = {move_pointer, 1},        [INPUT_WHEEL] = {turn_wheel, 1},
    [INPUT_PAD_BUTTON] = {press_pad_button, 2}, [INPUT_STICK] = {push_stick, 1},
};

static action *draw_action(player *self, const input_style *style)
{
    action *drawn = NULL;
    int32_t sum = 0;
    for (size_t kind = 0; kind < INPUT_KIND_COUNT; kind++) {
        const int32_t weight = kinds[kind].share * style->weights[kind];
        sum += weight;
        if (draw(self, sum) < weight)
            drawn = kinds[kind].act;
    }
    return drawn;
}

static input_kind kind_of_key(int32_t key)
{
    for (size_t i = 0; i < COUNT_OF(game_keys); i++) {
        if (key == game_keys[i])
            return INPUT_GAME_KEY;
    }
    return key >= RP_KEY_A && key < RP_KEY_A + LETTER_COUNT ? INPUT_LETTER : INPUT_ANY_KEY;
}

input_kind input_kind_of(const rp_event *event)
{
    switch (event->type) {
    case RP_EVENT_KEY_DOWN:
    case RP_EVENT_KEY_UP:
        return kind_of_key(event->code);
    case RP_EVENT_TEXT:
        return INPUT_LETTER;
    case RP_EVENT_MOUSE_DOWN:
    case RP_EVENT_MOUSE_UP:
        return INPUT_CLICK;
    case RP_EVENT_MOUSE_MOVE:
        return INPUT_POINTER;
    case RP_EVENT_WHEEL:
        return INPUT_WHEEL;
    case RP_EVENT_PAD_DOWN:
    case RP_EVENT_PAD_UP:
        return INPUT_PAD_BUTTON;
    case RP_EVENT_PAD_AXIS:
        return INPUT_STICK;
    default:
        return INPUT_KIND_COUNT;
    }
}

/* What the draft holds so far is held on for a while, as far as there is room. */
static void take_over_controls(player *self)
{
    draft_final_input(self->input, &self->controls);
    rp_input left = self->controls;
    for (rp_event release; input_next_release(&left, &release);) {
        if (self->held_count < MAX_HELD)
            release_later(self, release);
        else
            emit(self, release);
        input_apply(&left, &release);
    }
}

static void release_what_is_due(player *self)
{
    for (size_t i = self->held_count; i-- > 0;) {
        if (self->held[i].due > self->iteration)
            continue;
        emit(self, self->held[i].event);
        self->held[i] = self->held[--self->held_count];
    }
}

void random_input_add(draft *input, uint64_t length, const input_style *style, screen_size screen)
{
    if (length <= input->length)
        return;
    player self = {input, screen, style->seed, .iteration = input->length};
    action *habits[MAX_HABITS];
    const int32_t habit_count = draw_between(&self, 1, draw(&self, 2) ? FEW_HABITS : MAX_HABITS);
    const int32_t pace = FASTEST_PACE << draw(&self, PACE_DOUBLINGS);
    self.hold_doublings = draw_between(&self, 1, HOLD_DOUBLINGS);
    for (size_t i = 0; i < MAX_HABITS; i++)
        habits[i] = draw_action(&self, style);
    for (size_t i = 0; i < FAVOURITE_COUNT; i++)
        self.favourites[i] = draw_key(&self);

    take_over_controls(&self);
    for (; self.iteration < length; self.iteration++) {
        release_what_is_due(&self);
        if (self.iteration >= input->length + LEAD_IN_ITERATIONS && draw(&self, pace) == 0)
            habits[draw(&self, habit_count)](&self);
    }
    input->length = length;
}
