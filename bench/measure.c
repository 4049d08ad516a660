/* What all measurements share. */
#include "bench/measure.h"

#include "common/text.h"

#include <stdlib.h>
#include <time.h>

double real_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int compare_values(const void *left, const void *right)
{
    const double first = *(const double *)left;
    const double second = *(const double *)right;
    return (first > second) - (first < second);
}

double percentile(double *values, size_t count, size_t percent)
{
    qsort(values, count, sizeof *values, compare_values);
    return values[count * percent / 100];
}

double median(double values[ROUNDS])
{
    return percentile(values, ROUNDS, 50);
}

void give_up(const char *message)
{
    fprintf(stderr, "measure: %s\n", message);
    exit(EXIT_FAILURE);
}

uint64_t number_in(const char *word)
{
    uint64_t number = 0;
    require(text_to_u64(word, &number), "expected a number");
    return number;
}
