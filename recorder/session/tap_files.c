/* Names embedded files, and finds them again. */
#include "recorder/session/tap_files.h"

#include "common/files.h"
#include "common/os/file.h"
#include "common/text.h"
#include "recorder/session/private.h"

#include <inttypes.h>

/* A script can start from the saves in a folder that the command line names. */
static bool recall_from_home(const session *self, const char *name, buffer *out)
{
    const char *home = self->plan.options->home;
    char path[PATH_SIZE];
    rp_error error;
    return self->plan.replayed->is_script && home && path_join(path, home, name) &&
           os_read_file(path, MAX_FILE_SIZE, out, &error);
}

/* A game that has restarted asks the same questions again, and may get other answers. */
static const char *stored_name(const session *self, file_kind kind, const char *name,
                               char out[FILE_NAME_SIZE])
{
    if (kind != FILE_PIN || self->restarts == 0)
        return name;
    text_format(out, FILE_NAME_SIZE, "restart %" PRIu32 ": %s", self->restarts, name);
    return out;
}

bool tap_recall_file(void *context, file_kind kind, const char *name, buffer *out)
{
    session *self = context;
    char stored[FILE_NAME_SIZE];
    return saves_are_recalled(&self->system) &&
           (file_finder_read(&self->playback.files, self->plan.replayed, kind,
                             stored_name(self, kind, name, stored), out) ||
            (kind == FILE_SAVE && recall_from_home(self, name, out)));
}

void tap_keep_file(void *context, file_kind kind, const char *name, rp_bytes bytes)
{
    session *self = context;
    char stored[FILE_NAME_SIZE];
    const run_options *options = self->plan.options;
    const embedded_file file = {kind, stored_name(self, kind, name, stored), bytes};
    const bool may_take_over = options->take_over || options->checkpoints.offer_descriptor.given;
    if ((!may_take_over || kept_files_add(&self->kept, &file)) && self->sink)
        sink_add_file(self->sink, &file);
}
