/* Bisects on granule positions, and then looks back in growing steps. */
#include "recorder/format/search.h"

#define CLOSE_ENOUGH (16 * KIB)

static bool next_record(reader *in, record *found)
{
    rp_error ignored;
    read_result result;
    do
        result = reader_next(in, found, &ignored);
    while (result == READ_DAMAGE);
    return result == READ_RECORD;
}

/* An offset from which on all records lie past `iteration`. */
static uint64_t bisect(reader *in, uint64_t size, uint64_t iteration)
{
    uint64_t low = 0;
    uint64_t high = size;
    while (high - low > CLOSE_ENOUGH) {
        const uint64_t middle = low + (high - low) / 2;
        record found;
        reader_jump(in, middle);
        if (next_record(in, &found) && found.iteration <= iteration)
            low = middle;
        else
            high = middle;
    }
    return high;
}

bool search_record(reader *in, const medium *from, record_type type, uint64_t iteration,
                   record *found)
{
    uint64_t end = bisect(in, from->size, iteration);
    for (uint64_t step = 2 * CLOSE_ENOUGH; end > 0; step *= 2) {
        const uint64_t start = end > step ? end - step : 0;
        uint64_t last = 0; /* no record starts there */
        reader_jump(in, start);
        while (next_record(in, found) && found->offset < end && found->iteration <= iteration) {
            if (found->type == type)
                last = found->offset;
        }
        if (last > 0) {
            reader_jump(in, last);
            return next_record(in, found);
        }
        end = start;
    }
    return false;
}

bool search_end(reader *in, const medium *from, uint64_t *iterations, ending *end)
{
    record found = {0};
    reader_jump(in, from->size > CLOSE_ENOUGH ? from->size - CLOSE_ENOUGH : 0);
    while (found.type != RECORD_END) {
        if (!next_record(in, &found))
            return false;
    }
    *iterations = found.iteration;

    /* Reading on may move the payload, so it is found once more after the last pages. */
    const uint64_t offset = found.offset;
    rp_bytes payload;
    rp_error ignored;
    if (reader_next(in, &found, &ignored) != READ_END)
        return false;
    reader_jump(in, offset);
    return next_record(in, &found) && reader_payload(in, &found, &payload, &ignored) &&
           ending_decode(end, payload);
}
