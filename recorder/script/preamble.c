/* Reads and writes each kind of line of the preamble. */
#include "recorder/script/preamble.h"

#include "common/os/path.h"
#include "common/text.h"
#include "recorder/script/embedded.h"
#include "recorder/script/quote.h"
#include "recorder/script/setting.h"
#include "recorder/watch/name.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#define MAX_HEADER_LINES_SIZE (16 * MIB)
#define FULL_ARGUMENTS_LINE_SIZE (64 * KIB) /* the next argument starts a new line */

enum { SCRIPT_VERSION = 1 };

static const int64_t default_date = 946684800; /* 2000-01-01T00:00:00Z */

typedef struct line_kind line_kind;
struct line_kind {
    const char *keyword;
    bool (*read)(preamble *read, line_reader *in, const line_kind *kind);
    void (*write)(const header *head, const line_kind *kind, buffer *out);
    size_t member; /* for text: the offset of a string in the header */
    bool repeats;
};

static bool is_program(const line_kind *kind)
{
    return strcmp(kind->keyword, "program") == 0;
}

static bool read_engine(preamble *read, line_reader *in, const line_kind *kind)
{
    word name;
    if (read->header.engine)
        return lines_fail(in, "there are both 'engine' and 'program'; expected one of them");
    read->header.own_loop = is_program(kind);
    if (!(is_program(kind) ? lines_rest : lines_word)(in, "a name", &name))
        return false;
    if (name.size == 0)
        return lines_fail(in, "the name is empty; expected one such as adventure");
    return lines_have_memory(in, text_assign(&read->header.engine, name.text));
}

/* No line for an empty value. */
static void write_line(const line_kind *kind, void (*put)(buffer *out, const char *text),
                       const char *value, buffer *out)
{
    if (!value || !*value)
        return;
    put_format(out, "%s", kind->keyword);
    put(out, value);
    put_u8(out, '\n');
}

static void write_engine(const header *head, const line_kind *kind, buffer *out)
{
    if (head->own_loop == is_program(kind))
        write_line(kind, put_word, head->engine, out);
}

static bool read_arguments(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    for (word argument; lines_has_more(in);) {
        if (read->header.arguments.count == MAX_ARGUMENTS)
            return lines_fail(in, "too many arguments; expected at most %d", MAX_ARGUMENTS);
        if (!lines_word(in, "an argument", &argument) ||
            !lines_have_memory(in, string_list_add(&read->header.arguments, argument.text)))
            return false;
    }
    return true;
}

static void write_arguments(const header *head, const line_kind *kind, buffer *out)
{
    const string_list *arguments = &head->arguments;
    for (size_t i = 0; head->own_loop && i < arguments->count;) {
        const size_t start = out->size;
        put_format(out, "%s", kind->keyword);
        while (i < arguments->count && out->size - start < FULL_ARGUMENTS_LINE_SIZE)
            put_word(out, arguments->items[i++]);
        put_u8(out, '\n');
    }
}

static bool read_text(preamble *read, line_reader *in, const line_kind *kind)
{
    char **owner = (char **)((char *)&read->header + kind->member);
    word text = {.text = ""};
    return (!lines_has_more(in) || lines_rest(in, "text", &text)) &&
           lines_have_memory(in, text_assign(owner, text.text));
}

static void write_text(const header *head, const line_kind *kind, buffer *out)
{
    write_line(kind, put_rest, *(char *const *)((const char *)head + kind->member), out);
}

static bool read_game(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word name;
    char beside[PATH_SIZE];
    char absolute[PATH_SIZE];
    if (!lines_rest(in, "a path", &name))
        return false;
    if (name.size == 0)
        return lines_fail(in, "the path is empty; expected that of the game");
    if (!path_beside(beside, in->path, name.text) || !os_absolute_path(absolute, beside))
        return lines_fail(in, "the path is too long; expected at most %d bytes", PATH_SIZE - 1);
    return lines_have_memory(in, text_assign(&read->header.conditions.game, absolute));
}

static bool read_core(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word name;
    if (!lines_word(in, "the name of a core", &name))
        return false;
    if (strchr(name.text, '/'))
        return lines_fail(in, SHOWN_WORD " is a path; expected a core's name (--core takes a path)",
                          name.text);
    return lines_have_memory(in, text_assign(&read->header.conditions.core, name.text));
}

static void write_core(const header *head, const line_kind *kind, buffer *out)
{
    write_line(kind, put_word, head->conditions.core, out);
}

static bool read_check(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word names;
    rp_error error;
    return lines_rest(in, "channels, such as screen,state", &names) &&
           (channels_parse(names.text, &read->header.channels, &error) ||
            lines_fail(in, "%s", error.message));
}

static void write_check(const header *head, const line_kind *kind, buffer *out)
{
    char names[CHANNELS_TEXT_SIZE];
    if (*channels_text(names, head->channels, ",") && (~head->channels & ALL_CHANNELS))
        put_format(out, "%s %s\n", kind->keyword, names);
}

static bool read_ignored(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word area;
    rp_error error;
    return lines_rest(in, "a rectangle, as X,Y,W,H", &area) &&
           (exclusion_list_parse(&read->header.conditions.ignored, area.text, &error) ||
            lines_fail(in, SHOWN_WORD ": %s", area.text, error.message));
}

static void write_ignored(const header *head, const line_kind *kind, buffer *out)
{
    const exclusion_list *ignored = &head->conditions.ignored;
    char text[RECTANGLE_TEXT_SIZE];
    for (size_t i = 0; i < ignored->count; i++)
        put_format(out, "%s %s\n", kind->keyword, rectangle_text(text, ignored->areas[i]));
}

static bool read_watched(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word name;
    rp_error error;
    return lines_word(in, "the name of a variable", &name) &&
           (watch_list_add(&read->header.conditions.watched, name.text, &error) ||
            lines_fail(in, SHOWN_WORD ": %s", name.text, error.message));
}

static void write_watched(const header *head, const line_kind *kind, buffer *out)
{
    for (size_t i = 0; i < head->conditions.watched.count; i++)
        write_line(kind, put_word, head->conditions.watched.items[i], out);
}

static bool read_seed(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word seed;
    return lines_word(in, "a number", &seed) &&
           (text_to_u64(seed.text, &read->header.conditions.seed) ||
            lines_fail(in, SHOWN_WORD " is not a seed; expected a whole number from 0 to %" PRIu64,
                       seed.text, UINT64_MAX));
}

static void write_seed(const header *head, const line_kind *kind, buffer *out)
{
    put_format(out, "%s %" PRIu64 "\n", kind->keyword, head->conditions.seed);
}

/* A date that does not exist, such as the 31st of April, does not read back the same. */
static bool parse_date(const char *text, int64_t *seconds)
{
    char whole[DATE_TEXT_SIZE];
    char again[DATE_TEXT_SIZE];
    struct tm parts = {0};
    text_format(whole, sizeof whole, "%s%s", text, strchr(text, ':') ? "" : "T00:00:00Z");
    for (char *letter = whole; (letter = strpbrk(letter, "tz"));)
        *letter = *letter == 't' ? 'T' : 'Z';
    if (!strptime(whole, "%Y-%m-%dT%H:%M:%SZ", &parts))
        return false;
    *seconds = timegm(&parts);
    return strcmp(text_date(again, *seconds), whole) == 0;
}

static bool read_date(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word date;
    int64_t *seconds = &read->header.conditions.date;
    return lines_word(in, "a date", &date) &&
           (parse_date(date.text, seconds) || text_to_i64(date.text, seconds) ||
            lines_fail(in, SHOWN_WORD " is not a date; expected one like 2000-01-31T18:00:00Z",
                       date.text));
}

static void write_date(const header *head, const line_kind *kind, buffer *out)
{
    char date[DATE_TEXT_SIZE];
    int64_t seconds;
    if (head->conditions.date == default_date)
        return;
    if (parse_date(text_date(date, head->conditions.date), &seconds))
        put_format(out, "%s %s\n", kind->keyword, date);
    else
        put_format(out, "%s %" PRId64 "\n", kind->keyword, head->conditions.date);
}

static bool read_clock(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    read->header.conditions.steady_frames = lines_accept(in, "steady");
    return read->header.conditions.steady_frames || lines_accept(in, "exact") ||
           lines_expected(in, "exact or steady");
}

static void write_clock(const header *head, const line_kind *kind, buffer *out)
{
    if (!head->conditions.steady_frames)
        put_format(out, "%s exact\n", kind->keyword);
}

static bool read_rules(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    word names;
    rp_error error;
    return lines_rest(in, "rules, or none", &names) &&
           (rules_parse(names.text, &read->header.conditions.rules, &error) ||
            lines_fail(in, "%s", error.message));
}

static void write_rules(const header *head, const line_kind *kind, buffer *out)
{
    char names[RULES_TEXT_SIZE];
    if (head->own_loop && head->conditions.rules != TODAYS_RULES)
        put_format(out, "%s %s\n", kind->keyword, rules_text(names, head->conditions.rules));
}

static bool read_unmodified(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)in;
    (void)kind;
    read->header.conditions.is_unmodified = true;
    return true;
}

static void write_unmodified(const header *head, const line_kind *kind, buffer *out)
{
    if (head->conditions.is_unmodified)
        put_format(out, "%s\n", kind->keyword);
}

static bool read_setting(preamble *read, line_reader *in, const line_kind *kind)
{
    (void)kind;
    return setting_read(&read->header.conditions.settings, in);
}

static void write_settings(const header *head, const line_kind *kind, buffer *out)
{
    (void)kind;
    for (size_t i = 0; i < head->conditions.settings.count; i++)
        setting_write(head->conditions.settings.items[i], out);
}

static bool read_file(preamble *read, line_reader *in, const line_kind *kind)
{
    file_kind named = FILE_SAVE;
    while (strcmp(file_kind_name(named), kind->keyword) != 0)
        named++;
    return embedded_read(&read->files, named, in);
}

static const line_kind kinds[] = {
    {"engine", read_engine, write_engine, .repeats = false},
    {"program", read_engine, write_engine, .repeats = false},
    {"arguments", read_arguments, write_arguments, .repeats = true},
    {"game", read_game, write_text, .member = offsetof(header, conditions.game)},
    {"core", read_core, write_core, .repeats = false},
    {"name", read_text, write_text, .member = offsetof(header, name)},
    {"author", read_text, write_text, .member = offsetof(header, author)},
    {"notes", read_text, write_text, .member = offsetof(header, notes)},
    {"check", read_check, write_check, .repeats = false},
    {"ignore", read_ignored, write_ignored, .repeats = true},
    {"watch", read_watched, write_watched, .repeats = true},
    {"seed", read_seed, write_seed, .repeats = false},
    {"date", read_date, write_date, .repeats = false},
    {"clock", read_clock, write_clock, .repeats = false},
    {"rules", read_rules, write_rules, .repeats = false},
    {"unmodified", read_unmodified, write_unmodified, .repeats = false},
    {"set", read_setting, write_settings, .repeats = true},
    {"save", read_file, .repeats = true},
    {"pin", read_file, .repeats = true},
    {"outside", read_file, .repeats = true},
    {"states", read_file, .repeats = true},
};

/* Other lines keep such spaces, which belong to names and marks there. */
static void widen_blanks_of_setting(line_reader *in)
{
    line_reader widened = *in;
    lines_widen_blanks(&widened);
    if (lines_sees(&widened, "set"))
        *in = widened;
}

static const line_kind *next_kind(const line_reader *in)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (lines_sees(in, kinds[i].keyword))
            return &kinds[i];
    }
    return NULL;
}

const char *preamble_keyword(const line_reader *in)
{
    line_reader line = *in;
    widen_blanks_of_setting(&line);
    const line_kind *kind = next_kind(&line);
    return kind ? kind->keyword : NULL;
}

static bool read_version(line_reader *in)
{
    int64_t version;
    if (!lines_next(in) && in->failed)
        return false;
    if (!lines_accept(in, "reprise"))
        return lines_fail(in, "neither a recording nor a script; expected 'reprise 1' first");
    if (!lines_number(in, "the version", 1, INT32_MAX, &version))
        return false;
    if (version > SCRIPT_VERSION)
        return lines_fail(in, "too new: the script has version %" PRId64 "; expected version %d",
                          version, SCRIPT_VERSION);
    return lines_finish(in);
}

static bool read_line(preamble *read, line_reader *in, const line_kind *kind)
{
    const uint32_t bit = UINT32_C(1) << (kind - kinds);
    if ((read->seen & bit) && !kind->repeats)
        return lines_fail(in, "this is a second '%s' line; expected only one", kind->keyword);
    read->seen |= bit;
    read->header_size += kind->read == read_file ? 0 : (size_t)(in->end - in->next);
    if (read->header_size > MAX_HEADER_LINES_SIZE)
        return lines_fail(in, "the preamble is too large; expected at most 16 MiB beside its "
                              "'save' and 'pin' lines");
    lines_accept(in, kind->keyword);
    return kind->read(read, in, kind) && lines_finish(in);
}

static bool refuse_keyword(line_reader *in)
{
    char known[sizeof in->error->message] = "an iteration, or one of";
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        text_append(known, sizeof known, "%s %s", i > 0 ? "," : "", kinds[i].keyword);
    return lines_expected(in, known);
}

bool preamble_read(preamble *read, line_reader *in)
{
    *read = (preamble){.header.channels = ALL_CHANNELS};
    read->header.conditions =
        (conditions){.date = default_date, .rules = TODAYS_RULES, .steady_frames = true};
    if (!read_version(in))
        return false;
    while (lines_next(in) && !strchr("+-0123456789", *in->next)) {
        widen_blanks_of_setting(in);
        const line_kind *kind = next_kind(in);
        if (!(kind ? read_line(read, in, kind) : refuse_keyword(in)))
            return false;
    }
    return !in->failed &&
           (read->header.engine ||
            lines_fail(in, "no engine is named; expected 'engine NAME' before the timed lines"));
}

void preamble_clear(preamble *read)
{
    header_clear(&read->header);
    file_set_clear(&read->files);
}

void preamble_write_line(const header *head, const char *keyword, buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].write && strcmp(kinds[i].keyword, keyword) == 0)
            kinds[i].write(head, &kinds[i], out);
    }
}

void preamble_write_header(const header *head, buffer *out)
{
    put_format(out, "reprise %d\n", SCRIPT_VERSION);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        preamble_write_line(head, kinds[i].keyword, out);
}
