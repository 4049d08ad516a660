/* Sends a recording through the filter, and a script through the reviser. */
#include "recorder/edit.h"

#include "common/os/file.h"
#include "recorder/format/scan.h"
#include "recorder/script/compile.h"
#include "recorder/script/retime.h"
#include "recorder/script/revise.h"

#include <inttypes.h>

bool edit_check_path(const char *path, rp_error *error)
{
    return !os_is_stream(path) ||
           error_set(error, RP_BAD_USAGE, "%s: a pipe or a device cannot be edited", path);
}

/* The index of an expectation in a queue, or the end of the queue. */
static size_t find_queued(const record_queue *added, uint64_t iteration, rp_bytes payload)
{
    size_t index = added->head;
    for (; index < added->list.count; index++) {
        const record *note = &added->list.items[index];
        if (note->iteration == iteration && note->stored.size == payload.size &&
            memcmp(note->stored.data, payload.data, payload.size) == 0)
            break;
    }
    return index;
}

/* Those of one iteration stay in the order in which they were given. */
bool edit_queue_expectation(record_queue *added, const summary *found, uint64_t iteration,
                            rp_bytes payload, rp_error *error)
{
    const uint64_t finished =
        found->iterations - (found->end == END_FAULT && found->iterations > 0);
    if (iteration >= finished)
        return error_set(error, RP_BAD_USAGE,
                         "that is past the end; expected an iteration below %" PRIu64, finished);
    if (find_queued(added, iteration, payload) < added->list.count)
        return true;
    const record note = {RECORD_EXPECT, STREAM_NOTES, iteration, .stored = payload};
    if (!record_queue_add(added, &note))
        return error_no_memory(error);
    record *place = &added->list.items[added->list.count - 1];
    const record last = *place;
    for (; place > added->list.items && place[-1].iteration > iteration; place--)
        *place = place[-1];
    *place = last;
    return true;
}

static void drop_queued(record_queue *added, size_t index)
{
    record *notes = added->list.items;
    const record dropped = notes[index];
    for (; index > added->head; index--)
        notes[index] = notes[index - 1];
    notes[index] = dropped;
    record_queue_drop_first(added);
}

/* Takes the expectations that the recording has out of the queue. */
static bool drop_present(const recording *opened, record_queue *added, rp_error *error)
{
    scan *in = scan_new(&opened->medium);
    if (!in)
        return error_no_memory(error);
    read_result result = READ_END;
    while (record_queue_first(added, UINT64_MAX) &&
           (result = scan_next(in, error)) == READ_RECORD) {
        if (in->found.type != RECORD_EXPECT)
            continue;
        const size_t index = find_queued(added, in->found.iteration, in->payload);
        if (index < added->list.count)
            drop_queued(added, index);
    }
    scan_free(in);
    return result == READ_RECORD || result == READ_END;
}

static bool retime(buffer *text, const move *shift, rp_error *error)
{
    buffer moved = {0};
    const bool done = script_retime(buffer_bytes(text), shift, &moved, error);
    buffer_clear(text);
    *text = moved;
    return done;
}

static bool edit_script(const recording *opened, const filter_plan *plan, const char *output,
                        rp_error *error)
{
    buffer text = {0};
    buffer revised = {0};
    const bool done = recording_can_name_script(output, error) &&
                      os_read_file(opened->medium.path, MAX_SCRIPT_SIZE, &text, error) &&
                      (!plan->shift || retime(&text, plan->shift, error)) &&
                      script_revise(buffer_bytes(&text), &opened->header, plan->header, plan->added,
                                    &revised, error) &&
                      script_check(output, buffer_bytes(&revised), error) &&
                      os_write_file(output, buffer_bytes(&revised), error);
    buffer_clear(&text);
    buffer_clear(&revised);
    return done;
}

bool edit_write(const recording *opened, const summary *found, const filter_plan *plan,
                const char *output, rp_error *error)
{
    return drop_present(opened, plan->added, error) &&
           (opened->is_script ? edit_script(opened, plan, output, error)
                              : filter_recording(opened, found, plan, output, error));
}

bool edit_add_expectation(const char *path, uint64_t iteration, rp_bytes payload, rp_error *error)
{
    recording opened;
    if (!edit_check_path(path, error) || !recording_open(&opened, path, error))
        return false;
    summary found;
    record_queue added = {0};
    const bool done =
        summary_read_whole(&found, &opened, error) &&
        (edit_queue_expectation(&added, &found, iteration, payload, error) ||
         error_prefix(error, "%s: iteration %" PRIu64 ": ", path, iteration)) &&
        edit_write(&opened, &found, &(filter_plan){&opened.header, .added = &added}, path, error);
    record_queue_clear(&added);
    summary_clear(&found);
    recording_close(&opened);
    return done;
}
