/* Keeps copies of finished takes, finds times in them, and names new files. */
#include "runner/player/takes.h"

#include "common/os/file.h"
#include "common/os/scratch.h"
#include "common/text.h"
#include "common/units.h"
#include "recorder/format/scan.h"
#include "recorder/recording.h"
#include "vm/user_files.h"

#include <inttypes.h>
#include <stdlib.h>

#define TAKEN_OVER ", taken over"

const char *takes_path(char out[PATH_SIZE], const char *folder, uint64_t take)
{
    text_format(out, PATH_SIZE, "%s/take-%" PRIu64 ".rpr", folder, take);
    return out;
}

static bool is_needed(const take_list *self, uint64_t take)
{
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        if (self->slots[i].place.position > 0 && self->slots[i].place.take == take)
            return true;
    }
    return self->target.take == take;
}

bool takes_keep(take_list *self, const char *folder, const char *finished, rp_error *error)
{
    char path[PATH_SIZE];
    buffer bytes = {0};
    const bool is_kept =
        !is_needed(self, self->current) ||
        (os_read_file(finished, SIZE_MAX / 2, &bytes, error) &&
         os_write_file(takes_path(path, folder, self->current), buffer_bytes(&bytes), error));
    buffer_clear(&bytes);
    for (uint64_t take = 0; take < self->current; take++) {
        if (!is_needed(self, take))
            os_remove_file(takes_path(path, folder, take));
    }
    self->current++;
    return is_kept;
}

/* ---- Times ---- */

/* The end of a block of input, as a position and a time. */
typedef struct block_end {
    uint64_t of[2];
} block_end;

enum { POSITION, TIME_US };

typedef LIST(block_end) block_ends;

static void read_block_ends(block_ends *ends, const char *path)
{
    recording opened;
    rp_error error;
    if (!LIST_ADD(ends, (block_end){{0}}) || !recording_open(&opened, path, &error))
        return;
    scan *in = scan_new(&opened.medium);
    if (in)
        in->unwanted = RECORD_BIT(RECORD_SCREENSHOT) | RECORD_BIT(RECORD_KEYFRAME);
    while (in && scan_next(in, &error) == READ_RECORD) {
        const block_end end = {{in->iterations, in->input.end_us}};
        if (in->found.type == RECORD_INPUT)
            (void)LIST_ADD(ends, end);
    }
    scan_free(in);
    recording_close(&opened);
}

/* Turns a position into a time, or back. Within a block, all iterations count as equally long. */
static uint64_t convert(const block_ends *ends, uint64_t value, size_t from, size_t to)
{
    for (size_t i = 1; i < ends->count; i++) {
        const uint64_t *before = ends->items[i - 1].of, *after = ends->items[i].of;
        if (value < after[from] && value >= before[from] && after[to] >= before[to])
            return before[to] +
                   (uint64_t)((double)(value - before[from]) * (double)(after[to] - before[to]) /
                              (double)(after[from] - before[from]));
    }
    return ends->count > 0 ? ends->items[ends->count - 1].of[to] : 0;
}

void takes_resolve_target(take_list *self, const char *folder)
{
    char path[PATH_SIZE];
    block_ends ends = {0};
    if (self->seconds_back == 0)
        return;
    read_block_ends(&ends, takes_path(path, folder, self->target.take));
    const uint64_t back_us = self->seconds_back * US_PER_SECOND;
    const uint64_t now_us = convert(&ends, self->target.position, POSITION, TIME_US);
    const uint64_t found =
        now_us > back_us ? convert(&ends, now_us - back_us, TIME_US, POSITION) : 0;
    if (found < self->target.position)
        self->target.position = found > 0 ? found : 1;
    self->seconds_back = 0;
    free(ends.items);
}

void takes_clear(take_list *self)
{
    for (size_t i = 0; i < SLOT_COUNT; i++)
        history_clear(&self->slots[i].history);
    *self = (take_list){0};
}

/* ---- Names ---- */

/* "boss-002.rpr" has the stem "boss". */
static size_t stem_size(const char *path)
{
    const char *name = path_name(path);
    const char *end = strrchr(name, '.');
    end = end && end > name ? end : name + strlen(name);
    const char *digits = end;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    const bool is_numbered = end - digits >= 3 && digits > name + 1 && digits[-1] == '-';
    return (size_t)((is_numbered ? digits - 1 : end) - path);
}

bool take_over_path(char out[PATH_SIZE], const char *source, const char *engine, bool is_program,
                    rp_error *error)
{
    if (!is_program || !path_beside(out, source, ".") || !os_is_writable(out))
        return user_new_recording(out, engine, error);
    for (unsigned number = 1;
         text_format(out, PATH_SIZE, "%.*s-%03u.rpr", (int)stem_size(source), source, number);
         number++) {
        if (!os_exists(out) && os_reserve_name(out))
            return true;
    }
    return user_new_recording(out, engine, error);
}

void take_over_name(char *out, size_t capacity, const char *name)
{
    size_t size = strlen(name);
    while (size >= strlen(TAKEN_OVER) &&
           strncmp(name + size - strlen(TAKEN_OVER), TAKEN_OVER, strlen(TAKEN_OVER)) == 0)
        size -= strlen(TAKEN_OVER);
    text_format(out, capacity - strlen(TAKEN_OVER), "%.*s", (int)size, name);
    text_append(out, capacity, TAKEN_OVER);
}
