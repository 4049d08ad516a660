/* Splits the values of reprise.ini: a command into words, and a list into items. */
#ifndef CLI_PROJECT_WORDS_H
#define CLI_PROJECT_WORDS_H

#include "common/error.h"
#include "common/list.h"

/* Appends the words that a shell would make of the text. Nothing is expanded or run, so what asks
 * for that, such as $HOME or a pipe, is an error. */
bool words_split(const char *text, string_list *words, rp_error *error);

/* Appends the items between any of the separators, without their quotes and the blanks around them.
 * A separator in quotes belongs to its item. Empty items are left out. */
bool words_split_list(const char *text, const char *separators, string_list *items,
                      rp_error *error);

/* The quote that closes the one at `opening`; NULL where that is no quote, or is never closed. */
const char *words_closing_quote(const char *opening);

#endif
