/* Reads a key script, and tells which keys it holds when. */
#include "engines/demo/key_script.h"

#include "engines/demo/part.h"
#include "engines/demo/tempo.h"

#include <reprise/lines.h>

#include <stdlib.h>

static const struct {
    int32_t key;
    uint32_t bit;
} arrows[] = {{RP_KEY_UP, STEER_FORWARD},
              {RP_KEY_DOWN, STEER_BACK},
              {RP_KEY_LEFT, STEER_LEFT},
              {RP_KEY_RIGHT, STEER_RIGHT}};

enum { ARROW_COUNT = sizeof arrows / sizeof arrows[0] };

static bool read_key(rp_line *line, uint32_t *held)
{
    if (!rp_line_accept(line, "key"))
        return rp_line_expected(line, "'key'");
    const bool down = rp_line_accept(line, "down");
    if (!down && !rp_line_accept(line, "up"))
        return rp_line_expected(line, "'down' or 'up'");
    for (size_t i = 0; i < ARROW_COUNT; i++) {
        if (rp_line_accept(line, rp_key_name(arrows[i].key))) {
            *held = down ? *held | arrows[i].bit : *held & ~arrows[i].bit;
            return true;
        }
    }
    return rp_line_expected(line, "Up, Down, Left or Right");
}

/* `tick` is that of the line before. What `dump` adds after an '@' is finer than a tick. */
static bool read_tick(rp_line *line, int32_t *tick)
{
    const char *text = rp_line_word(line, "a tick");
    if (!text)
        return false;
    char *rest;
    const int32_t base = *text == '+' ? *tick : 0;
    const long long ticks = strtoll(text, &rest, 10);
    if (rest == text || (*rest && *rest != '@') || ticks < *tick - base || ticks > LAST_TICK - base)
        return rp_line_fail(line, "found '%.80s'; expected a tick from %d to %d", text, *tick,
                            LAST_TICK);
    *tick = base + (int32_t)ticks;
    return true;
}

static bool read_line(void *user, rp_line *line)
{
    key_script *script = user;
    if (script->count == MAX_KEY_CHANGES)
        return rp_line_fail(line, "too many lines; expected at most %d", MAX_KEY_CHANGES);

    key_change change = script->count ? script->changes[script->count - 1] : (key_change){0};
    if (!read_tick(line, &change.tick) || !read_key(line, &change.held))
        return false;
    script->changes[script->count++] = change;
    return true;
}

bool key_script_read(key_script *script, const char *name, rp_bytes text, rp_error *error)
{
    return rp_lines_read(name, text, read_line, script, error);
}

uint32_t key_script_held(const key_script *script, int32_t tick)
{
    size_t passed = 0;
    for (size_t stride = MAX_KEY_CHANGES; stride > 0; stride /= 2) {
        if (passed + stride <= script->count && script->changes[passed + stride - 1].tick <= tick)
            passed += stride;
    }
    return passed ? script->changes[passed - 1].held : 0;
}

uint32_t steering_of(const rp_input *controls)
{
    uint32_t held = 0;
    for (size_t i = 0; i < ARROW_COUNT; i++)
        held |= controls->keys[arrows[i].key] ? arrows[i].bit : 0;
    return held;
}
