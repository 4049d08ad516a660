/* An SDL game whose picture shows all that its parts have found. Its arguments name the parts. */
#ifndef TEST_RUNNER_CHECKPOINTS_GAME_H
#define TEST_RUNNER_CHECKPOINTS_GAME_H

#include <SDL.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct part {
    const char *name; /* NULL past the last */
    void (*start)(void);
    void (*frame)(uint32_t number);
} part;

extern const part file_parts[], thread_parts[];

/* Folds a number into the picture. */
void note(uint64_t value);
uint32_t noted(void);

/* From now on it shows nothing new. */
void freeze_picture(void);

/* Aborts unless it holds. */
void require(bool holds);

#endif
