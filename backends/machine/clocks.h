/* libc's clocks as a game sees them, and its deadlines on the virtual clock. */
#ifndef BACKENDS_MACHINE_CLOCKS_H
#define BACKENDS_MACHINE_CLOCKS_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* A read by the game: the virtual time, from the start of the process. */
uint64_t clocks_read_us(void);
struct timespec clocks_read(clockid_t clock_id);

/* The same without counting as a read, for any thread. */
struct timespec clocks_peek(clockid_t clock_id);

/* False for NULL, and where the nanoseconds are out of range. */
bool clocks_time_is_valid(const struct timespec *time);

/* Rounded up, so that no wait ends early. What is too long to count is NEVER. */
uint64_t clocks_span_us(const struct timespec *span);

/* The virtual time at which a clock reads `until`, or NEVER for NULL; and after a span from now. */
uint64_t clocks_deadline_us(clockid_t clock_id, const struct timespec *until);
uint64_t clocks_deadline_after_us(const struct timespec *span);

#endif
