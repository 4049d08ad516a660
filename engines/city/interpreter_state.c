/* The interpreter's part of the state. */
#include "engines/city/interpreter.h"

#include "engines/city/commands.h"

#include <string.h>

static void visit_value(value *cell, rp_state *state, const char *name, value_type type)
{
    switch (type) {
    case TYPE_STRING:
        rp_state_text(state, name, cell->text, sizeof cell->text);
        break;
    case TYPE_ACTOR:
        rp_state_range(state, name, &cell->actor, NOBODY, MAX_ACTORS - 1);
        break;
    case TYPE_VECTOR:
        rp_state_begin_group(state, name);
        rp_state_i32(state, "x", &cell->x);
        rp_state_i32(state, "y", &cell->y);
        rp_state_end(state);
        break;
    default:
        rp_state_i32(state, name, &cell->x);
    }
}

static void visit_variable(mission *self, const symbol *variable, rp_state *state)
{
    const value_type type = (value_type)variable->name[0];
    value *cells = &self->cells[variable->start];
    if (variable->length == 0) {
        visit_value(cells, state, variable->name, type);
        return;
    }
    const size_t length = (size_t)variable->length;
    const size_t count = rp_state_begin_list(state, variable->name, length, length);
    for (size_t i = 0; i < count; i++)
        visit_value(&cells[i], state, "value", type);
    rp_state_end(state);
}

static void visit_triggers(mission *self, rp_state *state)
{
    self->trigger_count = rp_state_begin_list(state, "triggers", self->trigger_count, MAX_TRIGGERS);
    for (size_t i = 0; i < self->trigger_count; i++) {
        trigger *armed = &self->triggers[i];
        rp_state_range(state, "instruction", &armed->instruction, 0, MAX_INSTRUCTIONS - 1);
        rp_state_range(state, "actor", &armed->actor, 0, MAX_ACTORS - 1);
        spot_visit(&armed->target, state, "target");
        rp_state_range(state, "radius", &armed->radius, 0, INT32_MAX);
        rp_state_u64(state, "due_us", &armed->due_us);
        if (!mission_commands[self->code.instructions[armed->instruction].command].holds)
            rp_state_fail(state, "a trigger is not one of the mission's");
    }
    rp_state_end(state);
}

static bool same_fingerprint(rp_state *state, const char *name, uint64_t present)
{
    uint64_t saved = present;
    if (rp_state_begin_unchecked(state)) {
        rp_state_u64(state, name, &saved);
        rp_state_end(state);
    }
    if (saved != present)
        rp_state_fail(state, "it was saved in another mission");
    return saved == present;
}

/* The files that a save names are only looked for if it began with the same mission. */
static void visit_file(mission *self, rp_state *state)
{
    char file[TEXT_SIZE];
    memcpy(file, self->file, sizeof file);
    rp_state_text(state, "file", file, sizeof file);
    if (same_fingerprint(state, "first_fingerprint", self->first_fingerprint) &&
        rp_state_loading(state))
        mission_load(self, file);
    same_fingerprint(state, "fingerprint", self->fingerprint);
}

void mission_visit(mission *self, rp_state *state)
{
    rp_state_begin_group(state, "mission");
    visit_file(self, state);
    rp_state_range(state, "next", &self->next, 0, self->code.instruction_count);
    rp_state_u64(state, "wake_us", &self->wake_us);
    rp_state_range(state, "outcome", &self->outcome, UNDECIDED, LOST);
    rp_state_u32(state, "completed", &self->completed);
    rp_state_text(state, "objective", self->objective, sizeof self->objective);
    rp_state_text(state, "message", self->message, sizeof self->message);
    rp_state_u64(state, "message_until_us", &self->message_until_us);
    rp_state_bool(state, "guiding", &self->guiding);
    spot_visit(&self->guide, state, "guide");
    visit_triggers(self, state);
    rp_state_end(state);

    rp_state_begin_group(state, "var");
    for (int32_t i = 0; i < self->code.variable_count; i++)
        visit_variable(self, &self->code.variables[i], state);
    rp_state_end(state);
}
