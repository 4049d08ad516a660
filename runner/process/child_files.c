/* Opens and names the recording, and has the files carried into it. */
#include "runner/process/child_files.h"

#include "recorder/session/sink.h"
#include "recorder/summary.h"
#include "runner/files/conclude.h"

bool child_open_recording(child *self, rp_error *error)
{
    run_options *options = &self->work.options;
    const bool is_parents = self->work.program || self->work.checkpoints.store;
    if (!is_parents || !options->replay || !options->record || options->sink.descriptor.given)
        return true;
    if (!sink_open_output(&self->recorded, options, error))
        return false;
    options->sink.descriptor = (optional_number){true, (uint64_t)self->recorded.descriptor};
    self->owns_recording = true;
    return true;
}

static bool is_recorded_whole(const child *self)
{
    summary found;
    rp_error error;
    const bool is_whole =
        summary_of_file(&found, self->recorded.temporary, &error) && found.end != END_FAULT;
    summary_clear(&found);
    return is_whole;
}

void child_name_recording(child *self, bool has_ended)
{
    rp_error error;
    if (*self->recorded.temporary &&
        (self->progress->is_live || (has_ended && is_recorded_whole(self))) &&
        !output_publish(&self->recorded, self->work.options.record, &error) && has_ended)
        verdict_note_error(&self->judged, &error);
}

void child_conclude_files(child *self)
{
    run_options options = self->work.options;
    options.sink.descriptor.given &= !self->owns_recording;
    const bool has_recorded =
        options.record &&
        (options.sink.descriptor.given || ((self->owns_recording || self->progress->is_live) &&
                                           os_file_stamp(options.record) != self->earlier_stamp));
    files_conclude(self->scratch, &options, self->work.program[0], has_recorded, &self->judged);
}
