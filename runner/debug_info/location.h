/* Where a variable that is not on a stack is kept. An optimizer may split it, or leave it out. */
#ifndef RUNNER_DEBUG_INFO_LOCATION_H
#define RUNNER_DEBUG_INFO_LOCATION_H

#include "common/bytes.h"
#include "common/list.h"

#include <elfutils/libdw.h>

typedef enum piece_kind {
    PIECE_IN_MEMORY,
    PIECE_CHOICE,  /* one byte in memory, times the scale, plus the bias */
    PIECE_CONSTANT /* its bytes, or where it has none, the bias */
} piece_kind;

typedef struct variable_piece {
    piece_kind kind;
    uint64_t offset;  /* in the variable */
    uint64_t size;    /* 0 where it is all of the variable */
    uint64_t address; /* as the file has it */
    uint64_t scale, bias;
    rp_bytes bytes;
} variable_piece;

typedef struct variable_location {
    LIST(variable_piece) pieces; /* in order; what they leave out has been optimized away */
    bool is_per_thread;
} variable_location;

/* Fills a zeroed one, whose pieces are to be freed. False where memory ran out. */
bool location_read(variable_location *location, Dwarf_Die *variable);

/* Whether all of those bytes of the variable are kept. */
bool location_covers(const variable_location *location, uint64_t offset, uint64_t size);

#endif
