/* A walk-through of a fjord at sunset, steered by the four arrow keys. */
#include "engines/demo/part.h"
#include "engines/demo/vista.h"

enum { HEIGHT = FIRST_OWN_PARAMETER, SUN, HAZE };

enum {
    TOP_SPEED = FIXED_ONE * 6 / 10, /* cells a tick */
    TOP_TURN = 60,                  /* of FIXED_ONE to a whole turn, a tick */
    INERTIA_TICKS = 16,
    START_HEADING = FIXED_ONE / 20
};

typedef struct walker {
    uint32_t x, y, heading;
    int32_t speed, turn;
    int32_t ground; /* follows the terrain's height, smoothly */
} walker;

typedef struct walk {
    terrain land;
    walker body;
} walk;

static void init(void *own)
{
    terrain_init(&((walk *)own)->land);
}

static void start(void *own)
{
    ((walk *)own)->body = (walker){.heading = START_HEADING};
}

static int32_t approach(int32_t value, int32_t target)
{
    return value + (target - value) / INERTIA_TICKS;
}

static int32_t axis(uint32_t keys, uint32_t positive, uint32_t negative)
{
    return ((keys & positive) != 0) - ((keys & negative) != 0);
}

static void tick(void *own, uint32_t keys)
{
    walk *self = own;
    walker *body = &self->body;
    body->speed = approach(body->speed, axis(keys, STEER_FORWARD, STEER_BACK) * TOP_SPEED);
    body->turn = approach(body->turn, axis(keys, STEER_RIGHT, STEER_LEFT) * TOP_TURN * FULL);
    body->heading = (body->heading + (uint32_t)(body->turn / FULL)) % FIXED_ONE;
    body->x += (uint32_t)fixed_multiply(fixed_sine(body->heading), body->speed);
    body->y += (uint32_t)fixed_multiply(cosine_of(body->heading), body->speed);

    const int32_t ground = clamp(terrain_height(&self->land, body->x, body->y), 0, INT16_MAX);
    body->ground = clamp(approach(body->ground, ground), ground, INT16_MAX);
}

static void render(void *own, const moment *now, picture *out)
{
    const walk *self = own;
    const viewpoint eye = {
        .x = self->body.x,
        .y = self->body.y,
        .height = self->body.ground + fixed_multiply(now->values[HEIGHT], HEIGHT_UNIT),
        .heading = self->body.heading,
        .sun_rows = now->values[SUN] / FIXED_ONE,
        .haze = amount_of(now->values[HAZE]),
        .age = now->age,
    };
    vista_draw(&self->land, &eye, out);
}

static void visit(void *own, rp_state *state)
{
    walker *body = &((walk *)own)->body;
    rp_state_u32(state, "x", &body->x);
    rp_state_u32(state, "y", &body->y);
    rp_state_u32(state, "heading", &body->heading);
    rp_state_range(state, "speed", &body->speed, -TOP_SPEED, TOP_SPEED);
    rp_state_range(state, "turn", &body->turn, -TOP_TURN * FULL, TOP_TURN * FULL);
    rp_state_range(state, "ground", &body->ground, 0, INT16_MAX);
}

const part walk_part = {
    .name = "walk",
    .parameters = {{"height", 6 * FIXED_ONE, FIXED_ONE, 100 * FIXED_ONE},
                   {"sun", 40 * FIXED_ONE, -20 * FIXED_ONE, 100 * FIXED_ONE},
                   {"haze", FIXED_ONE, FIXED_ONE, 8 * FIXED_ONE}},
    .size = sizeof(walk),
    .init = init,
    .render = render,
    .start = start,
    .tick = tick,
    .visit = visit,
};
