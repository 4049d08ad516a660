/* Seeks and steps back in a recording that a player has played through once. */
#include "bench/measure.h"
#include "common/hash.h"
#include "runner/player/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_US = 2000, SEEK_COUNT = 60, STEP_COUNT = 60, MOST_WORDS = 16 };
enum { LOOK_NS = 500000000, KEY_REPEAT_NS = 33000000 };

static void step(player *self)
{
    player_step(self, STEP_US);
    require(!self->is_closed && !self->results.has_failed, self->results.failure.message);
}

static void wait_until(player *self, double time_ns)
{
    while (real_ns() < time_ns)
        step(self);
}

static double seek_ms(player *self, uint64_t position)
{
    const double start_ns = real_ns();
    player_seek(self, (int64_t)position);
    while (!player_is_still(self))
        step(self);
    return (real_ns() - start_ns) / 1e6;
}

static int compare(const void *first, const void *second)
{
    const double one = *(const double *)first, other = *(const double *)second;
    return (one > other) - (one < other);
}

static void print_median_and_longest(double *times_ms, size_t count)
{
    qsort(times_ms, count, sizeof *times_ms, compare);
    printf("%.0f %.0f ", times_ms[count / 2], times_ms[count - 1]);
}

/* After some of the seeks the user looks at the picture, and then holds the key for a step back. */
static void seek_and_step(player *self)
{
    double seeks_ms[SEEK_COUNT], steps_ms[SEEK_COUNT * STEP_COUNT];
    size_t step_count = 0;
    for (uint64_t i = 0; i < SEEK_COUNT; i++) {
        uint64_t position =
            STEP_COUNT + 1 + hash_pair(i, 1) % (self->outline.iterations - STEP_COUNT);
        seeks_ms[i] = seek_ms(self, position);
        wait_until(self, real_ns() + LOOK_NS);
        for (size_t count = 0; i % 6 == 0 && count < STEP_COUNT; count++) {
            const double pressed_ns = real_ns();
            steps_ms[step_count++] = seek_ms(self, --position);
            wait_until(self, pressed_ns + KEY_REPEAT_NS);
        }
    }
    print_median_and_longest(seeks_ms, SEEK_COUNT);
    print_median_and_longest(steps_ms, step_count);
}

/* Prints milliseconds: the median and the longest of the seeks, the same of the steps back, and the
 * first play at the highest speed. */
void measure_seek(char **words)
{
    static player steered;
    char *program[MOST_WORDS] = {strtok(words[1], " ")};
    for (size_t i = 1; i < MOST_WORDS - 1 && program[i - 1]; i++)
        program[i] = strtok(NULL, " ");
    rp_error error;
    const job work = {{.replay = words[0], .fast = true}, program, .captures_output = true};
    const double start_ns = real_ns();
    require(player_open(&steered, &work, player_usual_budget(), &error), error.message);
    player_pause(&steered, false);
    while (!steered.is_paused)
        step(&steered);
    const double played_ms = (real_ns() - start_ns) / 1e6;
    seek_and_step(&steered);
    printf("%.0f\n", played_ms);
    verdict judged;
    player_close(&steered, &judged);
}
