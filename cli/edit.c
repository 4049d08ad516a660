/* reprise edit: changes what a recording says of itself, adds expectations, and shifts it. */
#include "cli/inspect.h"
#include "common/os/file.h"
#include "recorder/filter.h"
#include "recorder/script/compile.h"
#include "recorder/script/expect.h"
#include "recorder/script/retime.h"
#include "recorder/script/revise.h"

#include <inttypes.h>

static bool read_expectation(line_reader *in, uint64_t finished, record *note, buffer *payload)
{
    int64_t iteration;
    expectation expected;
    if (!lines_next(in))
        return lines_fail(in, "it is empty; expected N FIELD == VALUE");
    if (!lines_number(in, "the iteration", 0, (int64_t)MAX_ITERATIONS, &iteration))
        return false;
    if ((uint64_t)iteration >= finished)
        return lines_fail(in, "that is past the end; expected an iteration below %" PRIu64,
                          finished);
    if (!expectation_read(in, &expected))
        return false;
    expectation_encode(&expected, payload);
    *note =
        (record){RECORD_EXPECT, STREAM_NOTES, (uint64_t)iteration, .stored = buffer_bytes(payload)};
    return !lines_next(in) || lines_fail(in, "it has a second line; expected only one");
}

/* Keeps the queue in order, and those of one iteration in the order in which they were given. */
static bool add_in_order(record_queue *added, const record *note)
{
    if (!record_queue_add(added, note))
        return false;
    for (record *place = &added->list.items[added->list.count - 1];
         place > added->list.items && place[-1].iteration > place->iteration; place--) {
        const record later = place[-1];
        place[-1] = *place;
        *place = later;
    }
    return true;
}

static bool add_expectation(record_queue *added, const char *text, const summary *found,
                            rp_error *error)
{
    const uint64_t finished =
        found->iterations - (found->end == END_FAULT && found->iterations > 0);
    line_reader in;
    record note;
    buffer payload = {0};
    const bool read =
        lines_open(&in, NULL, (rp_bytes){(const uint8_t *)text, strlen(text)}, error) &&
        read_expectation(&in, finished, &note, &payload);
    if (!read) {
        error->status = RP_BAD_USAGE;
        error_prefix(error, "--expect " SHOWN_WORD ": ", text);
    }
    const bool done =
        read && ((!payload.failed && add_in_order(added, &note)) || error_no_memory(error));
    buffer_clear(&payload);
    lines_close(&in);
    return done;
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

static rp_status edit_file(const request *asked, const recording *opened, const summary *found)
{
    header head = {0};
    record_queue added = {0};
    rp_error error;
    bool done = header_copy(&head, &opened->header)
                    ? options_change_header(&asked->run, &head, &error)
                    : error_no_memory(&error);
    for (size_t i = 0; done && i < asked->expectations.count; i++)
        done = add_expectation(&added, asked->expectations.items[i], found, &error);
    const char *moving = asked->shifts.count > 0 ? asked->shifts.items[0] : NULL;
    move shift;
    done = done && (!moving || move_parse(&shift, moving, found->iterations, &error));

    const filter_plan plan = {&head, &added, .shift = moving ? &shift : NULL};
    const char *output = asked->output ? asked->output : opened->medium.path;
    done = done && (opened->is_script ? edit_script(opened, &plan, output, &error)
                                      : filter_recording(opened, found, &plan, output, &error));
    if (!done && moving && error.status == RP_BAD_USAGE)
        error_prefix(&error, "%s: ", opened->medium.path);
    record_queue_clear(&added);
    header_clear(&head);
    return done ? RP_OK : print_error(&error);
}

static rp_status edit(const request *asked)
{
    const run_options *wanted = &asked->run;
    rp_error error;
    if (!wanted->labels.name && !wanted->labels.author && !wanted->labels.notes && !wanted->check &&
        asked->expectations.count == 0 && asked->shifts.count == 0) {
        error_set(
            &error, RP_BAD_USAGE,
            "nothing to change; expected --name, --author, --notes, --check, --expect or --shift");
        return print_error(&error);
    }
    if (asked->shifts.count > 0 && asked->shifts.count + asked->expectations.count > 1) {
        error_set(&error, RP_BAD_USAGE,
                  "--shift changes the iterations that --expect or another --shift names; give one "
                  "at a time");
        return print_error(&error);
    }
    if (os_is_stream(asked->operands.items[0])) {
        error_set(&error, RP_BAD_USAGE, "%s: a pipe or a device cannot be edited",
                  asked->operands.items[0]);
        return print_error(&error);
    }
    return inspect_file(asked, REFUSE_DAMAGE, edit_file);
}

const command edit_command = {
    .name = "edit",
    .operands = "FILE",
    .summary = "change a recording's name, notes, checks or timing",
    .details = "Changes a recording in place, or writes the changed one to -o FILE. A script\n"
               "stays a script, with its other lines and its comments as they were.",
    .flags = "name author notes check expect shift output ",
    .fewest_operands = 1,
    .most_operands = 1,
    .run = edit,
};
