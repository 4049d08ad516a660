/* The libFuzzer targets, which share one program. $FUZZ_TARGET chooses; scripts/fuzz runs them. */
#ifndef TEST_FUZZ_FUZZ_H
#define TEST_FUZZ_FUZZ_H

#include "common/bytes.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* Changes a recording so that its checksums still hold. Returns the new size. */
size_t mutate_recording(uint8_t *data, size_t size, size_t capacity, unsigned seed);

#endif
