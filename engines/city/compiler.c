/* Matches each line of a mission against its command's pattern, and checks the types. */
#include "engines/city/compiler.h"

#include "engines/city/commands.h"
#include "engines/city/operands.h"

#include <stdio.h>
#include <string.h>

static const char *type_name(value_type type)
{
    static const char *const names[] = {[TYPE_INTEGER] = "an integer",
                                        [TYPE_FIXED] = "a number",
                                        [TYPE_VECTOR] = "a vector",
                                        [TYPE_STRING] = "a string",
                                        [TYPE_ACTOR] = "an actor"};
    return names[type];
}

static bool converts(value_type from, value_type to)
{
    return from == to || (from == TYPE_INTEGER && to == TYPE_FIXED) ||
           (from == TYPE_ACTOR && to == TYPE_VECTOR) || (from != TYPE_ACTOR && to == TYPE_STRING);
}

static value_type type_wanted(char role, value_type first)
{
    switch (role) {
    case ROLE_SAME:
        return first;
    case ROLE_FACTOR:
        return first == TYPE_INTEGER ? TYPE_INTEGER : TYPE_FIXED;
    case ROLE_PLACE:
        return TYPE_VECTOR;
    default:
        return (value_type)role;
    }
}

/* The first operand of a command that takes several types. */
static bool read_subject(program *code, rp_line *line, const command *known, operand *out)
{
    const bool assigned = out->role == ROLE_VARIABLE;
    if (!operand_read(code, line, assigned ? "a variable" : "a value", out))
        return false;
    out->wanted = out->type;
    if (assigned && out->variable == NONE)
        return rp_line_fail(line, "found a constant; expected a variable");
    if (assigned)
        code->variables[out->variable].defined = true;
    return strchr(known->types, (int)out->type) ||
           rp_line_fail(line, "found %s; expected a variable that starts with one of '%s'",
                        type_name(out->type), known->types);
}

static bool read_choice(rp_line *line, const choices *offered, operand *out)
{
    for (out->x = 0; offered->words[out->x]; out->x++) {
        if (rp_line_accept(line, offered->words[out->x]))
            return true;
    }
    return rp_line_expected(line, offered->description);
}

static bool read_label(program *code, rp_line *line, operand *out)
{
    const char *name = rp_line_word(line, "a label");
    const symbol *label = name ? label_named(code, line, name, strlen(name)) : NULL;
    out->x = label ? (int32_t)(label - code->labels) : 0;
    return label != NULL;
}

static bool read_operand(program *code, rp_line *line, instruction *built, char role)
{
    const command *known = &mission_commands[built->command];
    operand *out = &built->operands[built->count++];
    *out = (operand){TYPE_INTEGER, role, TYPE_INTEGER, .variable = NONE, .index_variable = NONE};
    switch (role) {
    case ROLE_VARIABLE:
    case ROLE_VALUE:
        return read_subject(code, line, known, out);
    case ROLE_CHOICE:
        return read_choice(line, known->offered, out);
    case ROLE_JUMP:
        return (rp_line_accept(line, "goto") || rp_line_expected(line, "goto")) &&
               read_label(code, line, out);
    case ROLE_LABEL:
        return read_label(code, line, out);
    default:
        out->wanted = type_wanted(role, built->operands[0].type);
        return operand_read(code, line, type_name(out->wanted), out) &&
               (converts(out->type, out->wanted) ||
                rp_line_fail(line, "found %s; expected %s", type_name(out->type),
                             type_name(out->wanted)));
    }
}

static bool read_instruction(program *code, rp_line *line, int32_t number)
{
    if (code->instruction_count == MAX_INSTRUCTIONS)
        return rp_line_fail(line, "the mission is too long; expected at most %d commands",
                            MAX_INSTRUCTIONS);
    instruction *built = &code->instructions[code->instruction_count++];
    *built = (instruction){number, .line = (int32_t)rp_line_number(line)};
    for (const char *role = mission_commands[number].pattern; *role; role++) {
        if (*role == ROLE_OPTIONAL && !rp_line_peek(line))
            break;
        if (*role != ROLE_OPTIONAL && !read_operand(code, line, built, *role))
            return false;
    }
    return true;
}

static bool define_label(program *code, rp_line *line)
{
    const char *word = rp_line_word(line, "a command");
    if (!word)
        return false;
    const size_t length = strlen(word);
    if (length == 0 || word[length - 1] != ':')
        return rp_line_fail(line, "found '%.80s'; expected a command, or a label with a colon",
                            word);
    symbol *label = label_named(code, line, word, length - 1);
    if (!label)
        return false;
    if (label->defined)
        return rp_line_fail(line, "the label %s is there twice; expected a new name", label->name);
    label->defined = true;
    label->start = code->instruction_count;
    return true;
}

static bool compile_line(void *user, rp_line *line)
{
    program *code = user;
    if (rp_line_accept(line, "array"))
        return array_declare(code, line);
    const bool is_trigger = rp_line_accept(line, "on");
    for (int32_t i = 0; mission_commands[i].name; i++) {
        if ((mission_commands[i].holds != NULL) == is_trigger &&
            rp_line_accept(line, mission_commands[i].name))
            return read_instruction(code, line, i);
    }
    if (is_trigger)
        return rp_line_expected(line, "reached, entered, hurt, died, met, failed or timeout");
    return define_label(code, line);
}

static bool refuse(rp_error *error, const char *name, int32_t line, const char *subject,
                   const char *complaint)
{
    error->status = RP_BAD_FILE;
    (void)snprintf(error->message, sizeof error->message, "%s:%d: %s %s", name, line, subject,
                   complaint);
    return false;
}

static bool all_defined(const symbol *table, int32_t count, const char *name, const char *complaint,
                        rp_error *error)
{
    for (int32_t i = 0; i < count; i++) {
        if (!table[i].defined)
            return refuse(error, name, table[i].line, table[i].name, complaint);
    }
    return true;
}

bool program_compile(program *code, const char *name, rp_bytes text, rp_error *error)
{
    memset(code, 0, sizeof *code);
    if (!rp_lines_read(name, text, compile_line, code, error))
        return false;
    if (code->instruction_count == 0)
        return refuse(error, name, 1, "the mission", "is empty; expected a command");
    return all_defined(code->labels, code->label_count, name,
                       "is nowhere; expected a line with that label and a colon", error) &&
           all_defined(code->variables, code->variable_count, name,
                       "never gets a value; expected a line that sets it", error);
}

uint64_t program_fingerprint(const program *code)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < code->instruction_count; i++) {
        for (const char *letter = mission_commands[code->instructions[i].command].name; *letter;
             letter++) {
            hash ^= (uint8_t)*letter;
            roll(&hash, 1);
        }
    }
    return hash;
}
