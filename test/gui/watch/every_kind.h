/* A state with values that are hard to write down. Each is as near as it can be to the one that it
 * has in the other variant. */
#ifndef TEST_GUI_WATCH_EVERY_KIND_H
#define TEST_GUI_WATCH_EVERY_KIND_H

#include <reprise/state.h>

#include <float.h>
#include <math.h>
#include <string.h>

static inline void visit_reals(rp_state *state, bool other)
{
    rp_state_value(state, "float", RP_FLOAT, &(float){other ? 0.099999994f : 0.1f});
    rp_state_value(state, "double", RP_DOUBLE, &(double){other ? 0.3 : 0.30000000000000004});
    rp_state_value(state, "huge", RP_DOUBLE, &(double){other ? 1.0000000000000002e16 : 1e16});
    rp_state_value(state, "tiny", RP_DOUBLE, &(double){other ? 0 : DBL_TRUE_MIN});
    rp_state_value(state, "above", RP_DOUBLE, &(double){other ? DBL_MAX : INFINITY});
    rp_state_value(state, "below", RP_DOUBLE, &(double){other ? -DBL_MAX : -INFINITY});
    rp_state_value(state, "nan", RP_DOUBLE, &(double){NAN});
}

static inline void visit_texts(rp_state *state, bool other)
{
    static const char *const texts[][3] = {
        {"quoted", "'a' \"é\" # \\\n", "'a' \"é\" # \\"},
        {"digits", "12", "12.0"},
        {"empty", "", " "},
        {"latin", "caf\xe9", "caf\xe8"},
    };
    char text[2000] = "";
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        memcpy(text, texts[i][1 + other], strlen(texts[i][1 + other]) + 1);
        rp_state_text(state, texts[i][0], text, sizeof text);
    }
    memset(text, 'x', sizeof text - 1);
    rp_state_text(state, "too_long", text, sizeof text);
    text[1022] = other ? 'y' : 'x';
    text[1023] = '\0';
    rp_state_text(state, "longest", text, sizeof text);
}

static inline void visit_every_kind(void *is_other, rp_state *state)
{
    const bool other = *(bool *)is_other;
    rp_state_i64(state, "lowest", &(int64_t){INT64_MIN + other});
    rp_state_u64(state, "highest", &(uint64_t){UINT64_MAX - other});
    rp_state_bool(state, "odd name <1>", &(bool){other});
    visit_reals(state, other);
    visit_texts(state, other);
    uint8_t ram[512] = {[0x1f0] = other ? 254 : 255};
    rp_state_array(state, "ram", RP_U8, ram, sizeof ram);
    const size_t count = rp_state_begin_list(state, "cars", 3, 3);
    for (size_t i = 0; i < count; i++)
        rp_state_array(state, "wheels", RP_I32, (int32_t[]){0, i == 2 && other}, 2);
    rp_state_end(state);
}

#endif
