/* Numbers 64-bit keys in the order in which they are added. */
#ifndef RUNNER_EXPLORE_NUMBER_MAP_H
#define RUNNER_EXPLORE_NUMBER_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_NUMBER UINT32_MAX

/* A zeroed one is empty. */
typedef struct number_map {
    struct numbered_key *slots;
    size_t count, capacity;
} number_map;

/* NO_NUMBER for a key that has not been added. */
uint32_t number_map_find(const number_map *self, uint64_t key);

/* Gives a new key the next number, from 0. False where memory ran out. */
bool number_map_add(number_map *self, uint64_t key);

void number_map_clear(number_map *self);

#endif
