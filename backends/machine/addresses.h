/* Gives the game the same addresses in every run. `reprise` has turned their randomization off. */
#ifndef BACKENDS_MACHINE_ADDRESSES_H
#define BACKENDS_MACHINE_ADDRESSES_H

/* With the value "libc", the game keeps the C library's heap, for tools that watch that. */
#define HEAP_VARIABLE "REPRISE_HEAP"

/* Before main(). A game with an allocator of its own, such as a sanitizer's, keeps that. */
void addresses_pin(void);

#endif
