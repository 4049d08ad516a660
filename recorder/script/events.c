/* Reads and writes events as the table of their syntax says. */
#include "recorder/script/events.h"

#include "common/text.h"
#include "recorder/script/decimal.h"
#include "recorder/script/quote.h"
#include "recorder/script/syntax.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

enum { NAME_SIZE = 64, LIST_SIZE = 512 };

static bool is_key(const operand *part)
{
    return part->control == CONTROL_KEY;
}

static int32_t member_of(const rp_event *event, const operand *part)
{
    int32_t number;
    memcpy(&number, (const char *)event + part->member, sizeof number);
    return number;
}

static void set_member(rp_event *event, const operand *part, int32_t number)
{
    memcpy((char *)event + part->member, &number, sizeof number);
}

static int64_t exact_member_of(const exact_event *event, const operand *part)
{
    return exact_number(member_of(&event->whole, part), member_of(&event->fraction, part));
}

/* Moves the pointer, and makes that step the event's relative motion. */
static void follow_pointer(exact_point *pointer, exact_event *event)
{
    if (event->whole.type != RP_EVENT_MOUSE_MOVE)
        return;
    const exact_point place = exact_position(event);
    *event = exact_move(place, (exact_point){place.x - pointer->x, place.y - pointer->y});
    *pointer = place;
}

/* ---- Reading ---- */

static bool read_number(line_reader *in, const operand *part, rp_event *event)
{
    int64_t number;
    if (!lines_number(in, part->what, (int64_t)part->low + part->bias,
                      (int64_t)part->high + part->bias, &number))
        return false;
    set_member(event, part, (int32_t)(number - part->bias));
    return true;
}

static bool read_decimal(line_reader *in, const operand *part, exact_event *event)
{
    const bool is_position = part->kind == OPERAND_POSITION;
    int64_t exact;
    if (!decimal_read(in, part->what, exact_number(INT32_MIN, is_position ? 0 : -MAX_FRACTION),
                      exact_number(INT32_MAX, MAX_FRACTION), &exact))
        return false;
    const split_number parts = is_position ? split_position(exact) : split_motion(exact);
    set_member(&event->whole, part, parts.whole);
    set_member(&event->fraction, part, parts.fraction);
    return true;
}

static bool refuse_control(line_reader *in, const operand *part, const char *name)
{
    char known[LIST_SIZE] = "";
    if (is_key(part))
        text_copy(known, sizeof known, "SDL's name of one, such as A, Return or Left Shift, ");
    for (int32_t number = 0; !is_key(part) && number <= part->high; number++) {
        if (*control_name(part->control, number))
            text_append(known, sizeof known, "%s, ", control_name(part->control, number));
    }
    if (!*name)
        return lines_fail(in, "the %s is missing; expected %sor its number", part->what, known);
    return lines_fail(in, "'%s' is not a %s; expected %sor its number", name, part->what, known);
}

/* Only the name of a key may be several words. */
static bool read_control(line_reader *in, const syntax *row, const operand *part, rp_event *event)
{
    char name[NAME_SIZE] = "";
    while (lines_has_more(in) && (!*name || (is_key(part) && !lines_sees(in, row->option)))) {
        word piece;
        if (!lines_word(in, "a name", &piece))
            return false;
        text_append(name, sizeof name, "%s%s", *name ? " " : "", piece.text);
    }

    uint64_t number;
    event->code = control_from_name(part->control, name);
    if (event->code < 0 && text_to_u64(name, &number) && number <= (uint64_t)part->high)
        event->code = (int32_t)number;
    return event->code >= 0 || refuse_control(in, part, name);
}

static bool read_flags(line_reader *in, const operand *part, rp_event *event)
{
    if (lines_accept(in, "none"))
        return true;
    do {
        size_t flag = 0;
        while (flag < FLAG_COUNT && !lines_accept(in, part->flags[flag].name))
            flag++;
        if (flag == FLAG_COUNT)
            return lines_expected(in, part->what);
        event->value |= part->flags[flag].bit;
    } while (lines_has_more(in));
    return true;
}

static bool read_operands(line_reader *in, const syntax *row, const operand *const *parts,
                          exact_event *event, const char **text)
{
    for (size_t i = 0; i < MAX_OPERANDS && parts[i] && !in->failed; i++) {
        word typed;
        switch (parts[i]->kind) {
        case OPERAND_NUMBER:
            read_number(in, parts[i], &event->whole);
            break;
        case OPERAND_POSITION:
        case OPERAND_MOTION:
            read_decimal(in, parts[i], event);
            break;
        case OPERAND_CONTROL:
            read_control(in, row, parts[i], &event->whole);
            break;
        case OPERAND_FLAGS:
            read_flags(in, parts[i], &event->whole);
            break;
        case OPERAND_TEXT:
            lines_word(in, parts[i]->what, &typed);
            *text = typed.text;
            break;
        }
    }
    return !in->failed;
}

static const syntax *next_noun(const line_reader *in)
{
    for (const syntax *row = syntaxes; row->noun; row++) {
        if (lines_sees(in, row->noun))
            return row;
    }
    return NULL;
}

/* Takes the verb of one of the rows that share the noun of `first`. */
static const syntax *read_verb(line_reader *in, const syntax *first)
{
    const syntax *end = first;
    for (; end->noun && strcmp(end->noun, first->noun) == 0; end++) {
        if (!end->verb || lines_accept(in, end->verb))
            return end;
    }
    char verbs[LIST_SIZE];
    text_copy(verbs, sizeof verbs, first->verb);
    for (const syntax *row = first + 1; row < end; row++)
        text_append(verbs, sizeof verbs, "%s%s", row + 1 < end ? ", " : " or ", row->verb);
    text_append(verbs, sizeof verbs, " after '%s'", first->noun);
    lines_expected(in, verbs);
    return NULL;
}

bool event_read(line_reader *in, exact_point *pointer, exact_event *event, const char **text)
{
    *event = (exact_event){0};
    const syntax *row = next_noun(in);
    if (!row)
        return lines_expected(in, "key, text, mouse, wheel, pad, joystick, touch, drop, answer, "
                                  "locks, focus, custom, quit, lag, mark, expect or end");
    lines_accept(in, row->noun);
    const bool numbered = row->device && lines_has_more(in) && *in->next >= '0' && *in->next <= '9';
    if (numbered && !read_number(in, row->device, &event->whole))
        return false;
    row = read_verb(in, row);
    if (!row)
        return false;

    event->whole.type = row->type;
    event->whole.value = row->value;
    if (!read_operands(in, row, row->operands, event, text))
        return false;
    follow_pointer(pointer, event);
    if (row->option && lines_accept(in, row->option) &&
        !read_operands(in, row, row->optional, event, text))
        return false;
    return lines_finish(in);
}

/* ---- Writing ---- */

/* A key's number is hexadecimal, since the digits are the names of keys. */
static void write_control(const operand *part, int32_t number, buffer *out)
{
    const char *name = control_name(part->control, number);
    if (control_from_name(part->control, name) == number)
        put_rest(out, name);
    else
        put_format(out, is_key(part) ? " 0x%02" PRIx32 : " %" PRIu32, (uint32_t)number);
}

static void write_flags(const operand *part, int32_t bits, buffer *out)
{
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        if (bits & part->flags[i].bit)
            put_word(out, part->flags[i].name);
    }
    if (bits == 0)
        put_word(out, "none");
}

static void write_operand(const operand *part, const exact_event *event, buffer *out)
{
    const rp_event *whole = &event->whole;
    switch (part->kind) {
    case OPERAND_NUMBER:
        put_format(out, " %" PRId64, (int64_t)member_of(whole, part) + part->bias);
        break;
    case OPERAND_POSITION:
    case OPERAND_MOTION:
        decimal_write(exact_member_of(event, part), out);
        break;
    case OPERAND_CONTROL:
        write_control(part, whole->code, out);
        break;
    case OPERAND_FLAGS:
        write_flags(part, whole->value, out);
        break;
    case OPERAND_TEXT:
        put_quoted(out, whole->text, strlen(whole->text));
        break;
    }
}

static bool needs_option(const syntax *row, const exact_event *event, exact_point *pointer)
{
    exact_event implied = {{.type = row->type, .value = row->value}, event->fraction};
    for (size_t i = 0; row->option && i < MAX_OPERANDS && row->operands[i]; i++)
        set_member(&implied.whole, row->operands[i], member_of(&event->whole, row->operands[i]));
    follow_pointer(pointer, &implied);

    bool differs = false;
    for (size_t i = 0; i < MAX_OPERANDS && row->optional[i]; i++)
        differs |=
            exact_member_of(event, row->optional[i]) != exact_member_of(&implied, row->optional[i]);
    return differs;
}

void event_write(const exact_event *event, exact_point *pointer, buffer *out)
{
    const rp_event *whole = &event->whole;
    const syntax *row = syntaxes;
    while (row->type != whole->type || (!row->operands[0] && row->value != whole->value)) {
        row++;
        assert(row->noun);
    }

    put_format(out, "%s", row->noun);
    if (whole->pad > 0)
        write_operand(row->device, event, out);
    if (row->verb)
        put_format(out, " %s", row->verb);
    for (size_t i = 0; i < MAX_OPERANDS && row->operands[i]; i++)
        write_operand(row->operands[i], event, out);
    if (!needs_option(row, event, pointer))
        return;
    put_format(out, " %s", row->option);
    for (size_t i = 0; i < MAX_OPERANDS && row->optional[i]; i++)
        write_operand(row->optional[i], event, out);
}
