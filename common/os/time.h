/* The machine's clocks and entropy. */
#ifndef COMMON_OS_TIME_H
#define COMMON_OS_TIME_H

#include <stdint.h>

/* A clock that never jumps. Safe in a signal handler. */
uint64_t os_now_us(void);
void os_sleep_until_us(uint64_t time_us);

/* Seconds since 1970. */
int64_t os_date(void);

/* A number that differs from run to run. */
uint32_t os_entropy(void);

#endif
