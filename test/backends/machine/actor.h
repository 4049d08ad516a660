/* An SDL2 program that knows nothing of Reprise: `actor STEP...`. A step is one argument, such as
 * "write save.dat 5". Each takes a frame, and shows what it has found. */
#ifndef TEST_BACKENDS_MACHINE_ACTOR_H
#define TEST_BACKENDS_MACHINE_ACTOR_H

#include "test/support/show.h"

/* It gets its second word, and all that follows that. */
typedef struct step {
    const char *name;
    void (*take)(const char *first, const char *rest);
} step;

/* Each ends with a step without a name. */
extern const step file_steps[], identity_steps[];

#endif
