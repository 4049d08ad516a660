/* The changes of the watched fields in a block: for each iteration a size, and that many bytes. */
#ifndef RECORDER_FORMAT_CHANGE_BLOCK_H
#define RECORDER_FORMAT_CHANGE_BLOCK_H

#include "common/bytes.h"

void change_block_add(buffer *payload, rp_bytes changes);

/* Takes the bytes of the next iteration. There are none past the end. */
rp_bytes change_block_take(cursor *payload);

/* The part of a payload that holds `count` iterations, from the one at `index` on. */
rp_bytes change_block_part(rp_bytes payload, uint64_t index, uint64_t count);

#endif
