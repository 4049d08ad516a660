/* The syntax of each event, in one table that serves both reading and writing. */
#include "recorder/script/events.h"

#include "common/list.h"
#include "common/names.h"
#include "common/text.h"
#include "recorder/script/quote.h"

#include <assert.h>
#include <inttypes.h>

enum { MAX_OPERANDS = 2, NAME_SIZE = 64, LIST_SIZE = 512 };

typedef enum operand_kind {
    OPERAND_NUMBER,
    OPERAND_CONTROL,
    OPERAND_LOCKS,
    OPERAND_TEXT
} operand_kind;

typedef struct operand {
    const char *what;
    operand_kind kind;
    size_t member; /* the offset of an int32_t in rp_event */
    int32_t low, high;
    int32_t bias; /* a script writes the member plus this */
    control_kind control;
} operand;

#define NUMBER(name, lowest, highest) OPERAND_NUMBER, offsetof(rp_event, name), lowest, highest
#define ANY_NUMBER(name) NUMBER(name, INT32_MIN, INT32_MAX), 0, 0
#define CONTROL(kind, count) OPERAND_CONTROL, offsetof(rp_event, code), 0, (count)-1, 0, kind

static const operand key = {"key", CONTROL(CONTROL_KEY, RP_KEY_COUNT)};
static const operand button = {"mouse button", CONTROL(CONTROL_MOUSE_BUTTON, RP_BUTTON_COUNT)};
static const operand pad_button = {"pad button", CONTROL(CONTROL_PAD_BUTTON, RP_BUTTON_COUNT)};
static const operand axis = {"pad axis", CONTROL(CONTROL_PAD_AXIS, RP_AXIS_COUNT)};
static const operand symbol = {"the symbol", NUMBER(value, 0, INT32_MAX), 0, 0};
static const operand clicks = {"the count of clicks", NUMBER(value, 0, INT32_MAX), 1, 0};
static const operand tilt = {"the position", NUMBER(value, INT16_MIN, INT16_MAX), 0, 0};
static const operand pad_number = {"the pad", NUMBER(pad, 0, RP_PAD_COUNT - 1), 1, 0};
static const operand code = {"the code", NUMBER(code, 0, UINT16_MAX), 0, 0};
static const operand value = {"the value", ANY_NUMBER(value)};
static const operand x = {"x", ANY_NUMBER(x)};
static const operand y = {"y", ANY_NUMBER(y)};
static const operand dx = {"dx", ANY_NUMBER(dx)};
static const operand dy = {"dy", ANY_NUMBER(dy)};
static const operand locks = {.kind = OPERAND_LOCKS};
static const operand string = {.what = "a string in quotes", .kind = OPERAND_TEXT};

/* NOUN [VERB] OPERANDS [OPTION OPERANDS]. Rows of one noun stand together. */
typedef struct syntax {
    rp_event_type type;
    const char *noun;
    const char *verb;
    const operand *operands[MAX_OPERANDS];
    const char *option;
    const operand *optional[MAX_OPERANDS];
    int32_t value; /* where the verb decides it */
} syntax;

static const syntax syntaxes[] = {
    {RP_EVENT_KEY_DOWN, "key", "down", {&key}, "symbol", .optional = {&symbol}},
    {RP_EVENT_KEY_UP, "key", "up", {&key}, "symbol", .optional = {&symbol}},
    {RP_EVENT_KEY_REPEAT, "key", "repeat", {&key}, "symbol", .optional = {&symbol}},
    {RP_EVENT_MOUSE_MOVE, "mouse", "move", {&x, &y}, "by", .optional = {&dx, &dy}},
    {RP_EVENT_MOUSE_DOWN, "mouse", "down", {&button}, "clicks", .optional = {&clicks}},
    {RP_EVENT_MOUSE_UP, "mouse", "up", {&button}, "clicks", .optional = {&clicks}},
    {RP_EVENT_PAD_DOWN, "pad", "down", .operands = {&pad_button}},
    {RP_EVENT_PAD_UP, "pad", "up", .operands = {&pad_button}},
    {RP_EVENT_PAD_AXIS, "pad", "axis", .operands = {&axis, &tilt}},
    {RP_EVENT_PAD_PLUG, "pad", "plug", .value = 1},
    {RP_EVENT_PAD_PLUG, "pad", "unplug", .value = 0},
    {RP_EVENT_WHEEL, "wheel", .operands = {&dx, &dy}},
    {RP_EVENT_TEXT, "text", .operands = {&string}},
    {RP_EVENT_LOCKS, "locks", .operands = {&locks}},
    {RP_EVENT_FOCUS, "focus", "gained", .value = 1},
    {RP_EVENT_FOCUS, "focus", "lost", .value = 0},
    {RP_EVENT_CUSTOM, "custom", NULL, {&code, &value}, "at", .optional = {&x, &y}},
    {RP_EVENT_QUIT, .noun = "quit"},
};

static const struct {
    const char *name;
    int32_t bit;
} lock_names[] = {
    {"num", RP_MOD_NUM_LOCK},
    {"caps", RP_MOD_CAPS_LOCK},
    {"altgr", RP_MOD_ALT_GR},
    {"scroll", RP_MOD_SCROLL_LOCK},
};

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

/* Moves the pointer, and makes that step the event's relative motion. */
static void follow_pointer(pointer_place *pointer, rp_event *event)
{
    if (event->type != RP_EVENT_MOUSE_MOVE)
        return;
    event->dx = (int32_t)((uint32_t)event->x - (uint32_t)pointer->x);
    event->dy = (int32_t)((uint32_t)event->y - (uint32_t)pointer->y);
    *pointer = (pointer_place){event->x, event->y};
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

static bool refuse_control(line_reader *in, const operand *part, const char *name)
{
    char known[LIST_SIZE] = "";
    if (part == &key)
        text_copy(known, sizeof known, "SDL's name of one, such as A, Return or Left Shift, ");
    for (int32_t number = 0; part != &key && number <= part->high; number++) {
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
    while (lines_has_more(in) && (!*name || (part == &key && !lines_sees(in, row->option)))) {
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

static bool read_locks(line_reader *in, rp_event *event)
{
    if (lines_accept(in, "none"))
        return true;
    do {
        size_t lock = 0;
        while (lock < COUNT_OF(lock_names) && !lines_accept(in, lock_names[lock].name))
            lock++;
        if (lock == COUNT_OF(lock_names))
            return lines_expected(in, "num, caps, altgr, scroll or none");
        event->value |= lock_names[lock].bit;
    } while (lines_has_more(in));
    return true;
}

static bool read_operands(line_reader *in, const syntax *row, const operand *const *parts,
                          rp_event *event, const char **text)
{
    for (size_t i = 0; i < MAX_OPERANDS && parts[i] && !in->failed; i++) {
        word typed;
        switch (parts[i]->kind) {
        case OPERAND_NUMBER:
            read_number(in, parts[i], event);
            break;
        case OPERAND_CONTROL:
            read_control(in, row, parts[i], event);
            break;
        case OPERAND_LOCKS:
            read_locks(in, event);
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
    for (size_t i = 0; i < COUNT_OF(syntaxes); i++) {
        if (lines_sees(in, syntaxes[i].noun))
            return &syntaxes[i];
    }
    return NULL;
}

/* Takes the verb of one of the rows that share the noun of `first`. */
static const syntax *read_verb(line_reader *in, const syntax *first)
{
    const syntax *end = first;
    for (; end < syntaxes + COUNT_OF(syntaxes) && strcmp(end->noun, first->noun) == 0; end++) {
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

bool event_read(line_reader *in, pointer_place *pointer, rp_event *event, const char **text)
{
    *event = (rp_event){0};
    const syntax *row = next_noun(in);
    if (!row)
        return lines_expected(in, "key, text, mouse, wheel, pad, locks, focus, custom, quit, "
                                  "lag, mark, expect or end");
    lines_accept(in, row->noun);
    const bool numbered = row->type == RP_EVENT_PAD_DOWN && lines_has_more(in) &&
                          *in->next >= '0' && *in->next <= '9';
    if (numbered && !read_number(in, &pad_number, event))
        return false;
    row = read_verb(in, row);
    if (!row)
        return false;

    event->type = row->type;
    event->value = row->value;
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
        put_format(out, part == &key ? " 0x%02" PRIx32 : " %" PRIu32, (uint32_t)number);
}

static void write_locks(int32_t bits, buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(lock_names); i++) {
        if (bits & lock_names[i].bit)
            put_word(out, lock_names[i].name);
    }
    if (bits == 0)
        put_word(out, "none");
}

static void write_operand(const operand *part, const rp_event *event, buffer *out)
{
    switch (part->kind) {
    case OPERAND_NUMBER:
        put_format(out, " %" PRId64, (int64_t)member_of(event, part) + part->bias);
        break;
    case OPERAND_CONTROL:
        write_control(part, event->code, out);
        break;
    case OPERAND_LOCKS:
        write_locks(event->value, out);
        break;
    case OPERAND_TEXT:
        put_quoted(out, event->text, strlen(event->text));
        break;
    }
}

static bool needs_option(const syntax *row, const rp_event *event, pointer_place *pointer)
{
    rp_event implied = {.type = event->type};
    for (size_t i = 0; row->option && i < MAX_OPERANDS && row->operands[i]; i++)
        set_member(&implied, row->operands[i], member_of(event, row->operands[i]));
    follow_pointer(pointer, &implied);

    bool differs = false;
    for (size_t i = 0; i < MAX_OPERANDS && row->optional[i]; i++)
        differs |= member_of(event, row->optional[i]) != member_of(&implied, row->optional[i]);
    return differs;
}

void event_write(const rp_event *event, pointer_place *pointer, buffer *out)
{
    const syntax *row = syntaxes;
    while (row->type != event->type || (!row->operands[0] && row->value != event->value)) {
        row++;
        assert(row < syntaxes + COUNT_OF(syntaxes));
    }

    put_format(out, "%s", row->noun);
    if (event->pad > 0)
        write_operand(&pad_number, event, out);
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
