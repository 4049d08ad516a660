/* Counts what a scan finds. */
#include "recorder/summary.h"

#include "recorder/format/scan.h"
#include "recorder/format/search.h"

#include <stdlib.h>

#define LARGE_FILE_SIZE (1 * MIB)

static void count_input(summary *found, const input_block *block)
{
    for (size_t i = 0; i < block->entries.count; i++) {
        found->events += block->entries.items[i].lag_ms == 0;
        found->has_text |= block->entries.items[i].event.type == RP_EVENT_TEXT;
    }
    if (block->end_us > 0)
        found->duration_us = block->end_us;
}

static bool list_mark(summary *found, const scan *in)
{
    if (found->mark_count++ >= MAX_LISTED_MARKS)
        return true;
    const listed_mark mark = {in->found.iteration, strdup(in->mark)};
    if (mark.name && LIST_ADD(&found->marks, mark))
        return true;
    free(mark.name);
    return false;
}

/* The first file of a kind and name is the one that counts. */
static bool list_file(summary *found, const scan *in)
{
    for (size_t i = 0; i < found->files.count; i++) {
        const listed_file *other = &found->files.items[i];
        if (other->kind == in->file.kind && strcmp(other->name, in->file.name) == 0)
            return true;
    }
    cursor identity = cursor_over(in->file.bytes);
    const listed_file file = {
        .kind = in->file.kind,
        .name = strdup(in->file.name),
        .size = in->file.kind == FILE_GAME_DATA ? take_u64(&identity) : in->file.bytes.size,
        .offset = in->found.offset,
    };
    if (file.name && LIST_ADD(&found->files, file))
        return true;
    free(file.name);
    return false;
}

static void note_end(summary *found, const ending *end)
{
    found->has_end = true;
    found->end = end->kind;
    found->duration_us = end->duration_us;
}

/* False where memory ran out. */
static bool count_record(summary *found, const scan *in, uint64_t *waiting_checks)
{
    const uint8_t type = in->found.type;
    if (type == RECORD_FILE)
        return list_file(found, in);
    if (in->input_broken)
        return true;

    found->expectations += type == RECORD_EXPECT;
    found->keyframes += type == RECORD_KEYFRAME;
    found->screenshots += type == RECORD_SCREENSHOT;
    if (type == RECORD_CHECKS)
        *waiting_checks = in->checks.count;
    if (type == RECORD_INPUT) {
        count_input(found, &in->input);
        found->checked_iterations += *waiting_checks;
        *waiting_checks = 0;
    }
    if (type == RECORD_END)
        note_end(found, &in->end);
    return type != RECORD_MARK || list_mark(found, in);
}

static bool count_all(summary *found, scan *in, const char *path, rp_error *error)
{
    uint64_t waiting_checks = 0;
    for (read_result result; (result = scan_next(in, error)) != READ_END;) {
        if (result == READ_REFUSED)
            return false;
        if (result == READ_DAMAGE && found->damage.status == RP_OK)
            found->damage = *error;
        if (result == READ_RECORD && !count_record(found, in, &waiting_checks))
            return error_no_memory(error);
        if (found->files.count > MAX_FILES)
            return error_set(error, RP_BAD_FILE, "%s: it holds more than the limit of %d files",
                             path, MAX_FILES);
    }
    found->complete = found->damage.status == RP_OK;
    found->iterations = in->iterations;
    found->lost_streams = in->lost_streams;
    return true;
}

bool summary_read(summary *found, const recording *from, rp_error *error)
{
    *found = (summary){0};
    scan *in = scan_new(&from->medium);
    rp_error trouble;
    const bool done =
        in ? count_all(found, in, from->medium.path, &trouble) : error_no_memory(&trouble);
    if (!done)
        *error = trouble;
    scan_free(in);
    return done;
}

bool summary_read_whole(summary *found, const recording *from, rp_error *error)
{
    if (!summary_read(found, from, error))
        return false;
    if (!found->complete)
        *error = found->damage;
    return found->complete;
}

static bool read_end(summary *found, reader *in, const medium *from)
{
    record last;
    rp_bytes payload;
    ending end;
    rp_error passed_over;
    if (!search_record(in, from, RECORD_END, MAX_ITERATIONS, &last) ||
        !reader_payload(in, &last, &payload, &passed_over) || !ending_decode(&end, payload))
        return false;
    *found = (summary){.complete = true, .iterations = last.iteration};
    note_end(found, &end);
    return reader_next(in, &last, &passed_over) == READ_END;
}

bool summary_read_quickly(summary *found, const recording *from, rp_error *error)
{
    reader *in = from->medium.size > LARGE_FILE_SIZE ? reader_new(&from->medium) : NULL;
    const bool ends_well = in && read_end(found, in, &from->medium);
    reader_free(in);
    return ends_well || summary_read(found, from, error);
}

void summary_clear(summary *found)
{
    for (size_t i = 0; i < found->marks.count; i++)
        free(found->marks.items[i].name);
    for (size_t i = 0; i < found->files.count; i++)
        free(found->files.items[i].name);
    free(found->marks.items);
    free(found->files.items);
    *found = (summary){0};
}
