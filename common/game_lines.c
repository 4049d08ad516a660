/* The line reader, as games see it. */
#include <reprise/lines.h>

#include "common/lines.h"
#include "common/text.h"

struct rp_line {
    line_reader in;
};

bool rp_lines_read(const char *name, rp_bytes text, rp_line_function *function, void *user,
                   rp_error *error)
{
    rp_line line;
    bool good = lines_open(&line.in, name, text, error);
    while (good && lines_next(&line.in))
        good = function(user, &line) && lines_finish(&line.in);
    good &= !line.in.failed;
    lines_close(&line.in);
    return good;
}

size_t rp_line_number(const rp_line *line)
{
    return line->in.number;
}

char rp_line_peek(const rp_line *line)
{
    if (!lines_has_more(&line->in))
        return '\0';
    return *line->in.next;
}

bool rp_line_accept(rp_line *line, const char *keyword)
{
    return lines_accept(&line->in, keyword);
}

const char *rp_line_word(rp_line *line, const char *what)
{
    word found;
    return lines_word(&line->in, what, &found) ? found.text : NULL;
}

bool rp_line_integer(rp_line *line, const char *what, int64_t low, int64_t high, int64_t *value)
{
    return lines_number(&line->in, what, low, high, value);
}

bool rp_line_expected(rp_line *line, const char *what)
{
    return lines_expected(&line->in, what);
}

bool rp_line_fail(rp_line *line, const char *format, ...)
{
    char message[sizeof line->in.error->message];
    TEXT_FORMAT_REST(message, sizeof message, format);
    return lines_fail(&line->in, "%s", message);
}
