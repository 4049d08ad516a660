/* The measurements that need C. Each prints its numbers on one line, for bench/run to judge. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ROUNDS = 9 };

/* Each takes the words after its name, and ends the program where it fails. */
void measure_hooks(char **words);
void measure_screen(char **words);
void measure_seek(char **words);
void measure_stall(char **words);
void measure_start(char **words);
void record_live(char **words);
void run_bare_core(char **words);

/* The machine's clock, which record_live() does not stop. */
double real_ns(void);

/* These sort the values. */
double percentile(double *values, size_t count, size_t percent);
double median(double values[ROUNDS]);

/* Ends the program. */
_Noreturn void give_up(const char *message);

static inline void require(bool holds, const char *message)
{
    if (!holds)
        give_up(message);
}

uint64_t number_in(const char *word);

#endif
