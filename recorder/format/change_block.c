/* Only the sizes are read here: recorder/watch/changes.c knows what the bytes mean. */
#include "recorder/format/change_block.h"

void change_block_add(buffer *payload, rp_bytes changes)
{
    put_varint(payload, changes.size);
    put_bytes(payload, changes.data, changes.size);
}

rp_bytes change_block_take(cursor *payload)
{
    return take_bytes(payload, take_varint(payload, payload->left));
}

static void skip(cursor *payload, uint64_t count)
{
    for (; count > 0 && payload->left > 0 && !payload->failed; count--)
        change_block_take(payload);
}

rp_bytes change_block_part(rp_bytes payload, uint64_t index, uint64_t count)
{
    cursor in = cursor_over(payload);
    skip(&in, index);
    const cursor start = in;
    skip(&in, count);
    return (rp_bytes){start.next, in.failed ? 0 : start.left - in.left};
}
