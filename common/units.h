/* Units of time and size. */
#ifndef COMMON_UNITS_H
#define COMMON_UNITS_H

#include <stddef.h>
#include <stdint.h>

#define NS_PER_US 1000
#define NS_PER_SECOND 1000000000
#define US_PER_MS UINT64_C(1000)
#define US_PER_SECOND UINT64_C(1000000)

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

#endif
