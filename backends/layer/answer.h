/* Answers of the real machine that a replay has to repeat. They are pinned as text, which a script
 * can show. */
#ifndef BACKENDS_LAYER_ANSWER_H
#define BACKENDS_LAYER_ANSWER_H

#include <reprise/system.h>

/* The answer as it was recorded, or NULL. It lasts as long as the run. */
const char *answer_recall(const char *name);

void answer_keep(const char *name, const char *text);

/* Reads numbers from 0 to `highest` with spaces between them, and returns how many there were. */
size_t answer_numbers(const char *text, uint32_t *numbers, size_t capacity, uint32_t highest);

#endif
