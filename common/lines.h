/* Reads the text files that people write: lines of words and quoted strings, with comments. */
#ifndef COMMON_LINES_H
#define COMMON_LINES_H

#include "common/bytes.h"
#include "common/error.h"
#include "common/units.h"

#define MAX_LINE_SIZE (1 * MIB)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* For a word of the user's in a message, so that a long one leaves room for the rest. */
#define SHOWN_WORD "'%.80s'"

typedef struct line_reader {
    const char *path;
    rp_error *error;
    bool failed;
    cursor text;   /* what follows the current line and its line break */
    size_t number; /* of the current line, from 1 */
    const char *start;
    const char *line_end; /* before the line break */
    bool wide_blanks;     /* see lines_widen_blanks() */

    /* What is left of the line, without its comment and the white space at either end. */
    const char *next;
    const char *end;
    buffer words;
} line_reader;

/* It stays valid until the next line. In quotes it takes JSON's escapes; x"00ff" is bytes. */
typedef struct word {
    const char *text;
    size_t size;
    bool quoted;
} word;

/* Fails for text that is binary or UTF-16. Close the reader anyway. All errors go to `error`, with
 * the status RP_BAD_FILE. Where `path` is NULL, they do not say where they happened. */
bool lines_open(line_reader *in, const char *path, rp_bytes text, rp_error *error);
void lines_close(line_reader *in);

/* Goes to the next line that holds a word. False at the end, or where the reader has failed. */
bool lines_next(line_reader *in);

/* Lets no-break and other invisible spaces count as white space in the rest of this line, which
 * may leave nothing of it. */
void lines_widen_blanks(line_reader *in);

/* Sets the error "path:line: ...", and returns false. */
bool lines_fail(line_reader *in, const char *format, ...) RP_PRINTF(2);

/* Fails with "out of memory" unless there was `enough`. */
bool lines_have_memory(line_reader *in, bool enough);

/* Fails, and says what was expected instead of the next word. */
bool lines_expected(line_reader *in, const char *what);

static inline bool lines_has_more(const line_reader *in)
{
    return in->next < in->end;
}

/* Whether the next word is this one, in any letter case; the second takes it if so. */
bool lines_sees(const line_reader *in, const char *keyword);
bool lines_accept(line_reader *in, const char *keyword);

bool lines_sees_string(const line_reader *in);

/* Each of these takes the next piece of the line, or fails and says that `what` was expected. */
bool lines_bytes(line_reader *in, const char *what, word *found); /* a word that may hold NULs */
bool lines_word(line_reader *in, const char *what, word *found);
bool lines_rest(line_reader *in, const char *what, word *found); /* one string, or all as it is */
bool lines_number(line_reader *in, const char *what, int64_t low, int64_t high, int64_t *value);

/* Takes a string of `size` bytes that the caller has decoded into `text`, which is no longer. It
 * may reach up to `line_end`, since a '#' in it starts no comment. */
word lines_take_decoded(line_reader *in, size_t size, const char *text);

/* Takes the characters that are among `set`, or those that are not, up to white space. */
const char *lines_span(line_reader *in, const char *set, bool among);

/* Fails where something is left of the line. */
bool lines_finish(line_reader *in);

#endif
