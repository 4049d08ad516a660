/* The recorder's own cost: a loop that polls, reads the clock and presents, with nothing to hash.
 */
#include "bench/measure.h"

#include <reprise/reprise.h>

#include <stdio.h>

enum { ITERATIONS = 2000000, KEY_PERIOD = 16 };

/* What the same loop costs a game without Reprise: it reads the machine's clock. */
static double time_bare_loop(void)
{
    const double start_ns = real_ns();
    double now_ns = start_ns;
    for (uint32_t i = 0; i < ITERATIONS; i++)
        now_ns = real_ns();
    return (now_ns - start_ns) / ITERATIONS;
}

static double time_hooked_loop(char *mode, char *file)
{
    char *arguments[] = {"bench", "--record-mode", mode, "--record-file-name", file, NULL};
    int count = sizeof arguments / sizeof arguments[0] - 1;
    const rp_setup setup = rp_setup_named("bench");
    rp_error error;
    rp_system *system = rp_open(&setup, &count, arguments, &error);
    require(system, error.message);
    const bool is_live = !(rp_mode(system) & RP_MODE_REPLAYING);

    const double start_ns = real_ns();
    for (uint32_t i = 0; i < ITERATIONS; i++) {
        if (is_live && i % KEY_PERIOD == 0)
            rp_push(system, &(rp_event){i / KEY_PERIOD % 2 ? RP_EVENT_KEY_UP : RP_EVENT_KEY_DOWN,
                                        .code = RP_KEY_SPACE});
        for (rp_event event; rp_poll(system, &event);)
            continue;
        rp_now_us(system);
        rp_present(system, NULL);
    }
    const double elapsed_ns = real_ns() - start_ns;
    require(rp_close(system, &error) == RP_OK, error.message);
    return elapsed_ns / ITERATIONS;
}

/* Prints nanoseconds per iteration: bare, passthrough, recording and replaying. */
void measure_hooks(char **words)
{
    double bare[ROUNDS], passthrough[ROUNDS], recording[ROUNDS], replaying[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        remove(words[0]);
        bare[round] = time_bare_loop();
        passthrough[round] = time_hooked_loop("passthrough", words[0]);
        recording[round] = time_hooked_loop("record", words[0]);
        replaying[round] = time_hooked_loop("fast_playback", words[0]);
    }
    printf("%.1f %.1f %.1f %.1f\n", median(bare), median(passthrough), median(recording),
           median(replaying));
}
