/* Reads game data that people write: lines of words and "quoted strings", with # comments. A
 * byte-order mark, CRLF, tabs, blank lines and a missing last newline are all ordinary. */
#ifndef REPRISE_LINES_H
#define REPRISE_LINES_H

#include <reprise/system.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A line that is being read, from left to right. */
typedef struct rp_line rp_line;

/* Takes all of a line's words. Returns false once a call below has failed. */
typedef bool rp_line_function(void *user, rp_line *line);

/* Hands each line that holds a word to `function`; words that it leaves are an error. False with
 * an error of status RP_BAD_FILE, which reads "name:line: what is wrong". */
bool rp_lines_read(const char *name, rp_bytes text, rp_line_function *function, void *user,
                   rp_error *error);

/* The line's place in the text, from 1. */
size_t rp_line_number(const rp_line *line);

/* The first character of the next word, which is '"' for a string; '\0' at the end of the line. */
char rp_line_peek(const rp_line *line);

/* Takes the next word if it is this one, in any letter case. */
bool rp_line_accept(rp_line *line, const char *keyword);

/* Takes a word, or a string with JSON's escapes, as UTF-8 that is valid until the next line. Where
 * there is none it fails, says that `what` was expected, and returns NULL. */
const char *rp_line_word(rp_line *line, const char *what);

/* The same for a whole number from low to high. */
bool rp_line_integer(rp_line *line, const char *what, int64_t low, int64_t high, int64_t *value);

/* These fail the line, and return false. The first says what was expected for the next word. */
bool rp_line_expected(rp_line *line, const char *what);
bool rp_line_fail(rp_line *line, const char *format, ...) RP_PRINTF(2);

#ifdef __cplusplus
}
#endif

#endif
