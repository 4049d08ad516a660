/* Reads --shift, and says what is wrong with it. */
#include "recorder/format/move.h"

#include "common/text.h"
#include "recorder/format/record.h"

#include <inttypes.h>

enum { NUMBER_SIZE = 24 };

bool move_parse(move *self, const char *text, uint64_t length, rp_error *error)
{
    char at[NUMBER_SIZE];
    const char *colon = strchr(text, ':');
    const bool has_plus = colon && colon[1] == '+' && colon[2] != '-';
    if (!colon || !text_format(at, sizeof at, "%.*s", (int)(colon - text), text) ||
        !text_to_u64(at, &self->at) || !text_to_i64(colon + 1 + has_plus, &self->count) ||
        self->count == 0)
        return error_set(error, RP_BAD_USAGE,
                         "--shift is '%.60s'; expected AT:COUNT, such as 20:5 or 20:-5, with a "
                         "count other than 0",
                         text);
    if (self->at >= length)
        return error_set(error, RP_BAD_USAGE,
                         "--shift %s is past the end; expected an iteration below %" PRIu64, text,
                         length);
    if (self->count < -(int64_t)self->at)
        return error_set(error, RP_BAD_USAGE,
                         "--shift %s goes before the start; expected a count of at least %" PRId64,
                         text, -(int64_t)self->at);
    return self->count <= (int64_t)(MAX_ITERATIONS - length) ||
           error_set(error, RP_BAD_USAGE,
                     "--shift %s makes the run too long; expected at most %" PRIu64 " iterations",
                     text, MAX_ITERATIONS);
}

bool move_refuse(const move *self, uint64_t iteration, const char *what, rp_error *error)
{
    return error_set(error, RP_BAD_USAGE,
                     "--shift %" PRIu64 ":%" PRId64 " would drop iteration %" PRIu64
                     ", which has %s",
                     self->at, self->count, iteration, what);
}
