/* Starts ffmpeg without a shell, feeds it, and tells how it ended. */
#include "runner/export/ffmpeg.h"

#include "common/os/descriptors.h"
#include "common/os/file.h"
#include "common/os/shared_memory.h"
#include "common/os/signals.h"
#include "common/text.h"

#include <signal.h>

enum { NOT_RUN_STATUS = 127, QUOTE_SIZE = 600, WORDS_SIZE = 512, WAIT_US = 5000 };

static void add_argument(ffmpeg *self, const char *argument)
{
    if (self->arguments.count == 0)
        self->out_of_memory |= !string_list_add(&self->arguments, "ffmpeg");
    self->out_of_memory |= !string_list_add(&self->arguments, argument);
}

void ffmpeg_add(ffmpeg *self, const char *format, ...)
{
    char words[WORDS_SIZE];
    TEXT_FORMAT_REST(words, sizeof words, format);

    char *rest;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        add_argument(self, word);
}

void ffmpeg_add_file(ffmpeg *self, const char *path)
{
    char argument[PATH_SIZE + sizeof "file:"];
    text_format(argument, sizeof argument, "file:%s", path);
    add_argument(self, argument);
}

static int become_ffmpeg(void *user)
{
    const ffmpeg *self = user;
    rp_error error;
    os_take_input_from(self->input);
    os_exec(self->arguments.items, &error);
    fputs(error.message, stderr);
    return NOT_RUN_STATUS;
}

bool ffmpeg_start(ffmpeg *self, rp_error *error)
{
    if (self->out_of_memory || !LIST_ADD(&self->arguments, NULL))
        return error_no_memory(error);
    int ends[2] = {-1, -1};
    self->log = os_shared_memory(0, error);
    if (self->log >= 0 && os_pipe(ends, error)) {
        self->input = ends[0];
        self->id = os_fork(&(child_plan){become_ffmpeg, self, .output = self->log}, error);
    }
    os_close(ends[0]);
    self->input = ends[1];
    if (self->id > 0) {
        os_ignore_broken_pipes();
        return true;
    }
    self->id = 0;
    os_close(self->input);
    os_close(self->log);
    return false;
}

bool ffmpeg_feed(ffmpeg *self, rp_bytes bytes, rp_error *error)
{
    if (os_try_write(self->input, bytes.data, bytes.size) == 0)
        return true;
    return ffmpeg_finish(self, error) &&
           error_set(error, RP_BAD_FILE, "ffmpeg stopped before it had all frames");
}

/* The start of what it printed, which names the cause, as one line. */
static const char *quote(const ffmpeg *self, char out[QUOTE_SIZE])
{
    const int64_t count = os_read_at(self->log, out, QUOTE_SIZE - 1, 0);
    size_t size = count > 0 ? (size_t)count : 0;
    while (size > 0 && out[size - 1] == '\n')
        size--;
    out[size] = '\0';
    for (char *line_end; (line_end = strchr(out, '\n'));)
        *line_end = ' ';
    return size > 0 ? out : "it gave no reason";
}

static bool judge(const ffmpeg *self, process_end end, rp_error *error)
{
    char said[QUOTE_SIZE];
    if (os_interruption())
        return error_set(error, RP_BAD_FILE, "interrupted");
    if (end.signal_number)
        return error_set(error, RP_BAD_FILE, "ffmpeg was ended by %s",
                         os_signal_name(end.signal_number));
    if (end.status == NOT_RUN_STATUS)
        return error_set(error, RP_BAD_FILE,
                         "%s; a video needs ffmpeg installed, and a .png does not",
                         quote(self, said));
    return end.status == 0 || error_set(error, RP_BAD_FILE, "ffmpeg failed with status %d: %s",
                                        end.status, quote(self, said));
}

bool ffmpeg_finish(ffmpeg *self, rp_error *error)
{
    os_close(self->input);
    while (!os_has_ended(self->id) && !os_interruption())
        os_wait_readable(NULL, 0, WAIT_US);
    os_signal(self->id, SIGKILL);
    const bool succeeded = judge(self, os_wait(self->id), error);
    os_close(self->log);
    self->id = 0;
    return succeeded;
}

void ffmpeg_clear(ffmpeg *self)
{
    if (self->id > 0) {
        rp_error ignored;
        os_signal(self->id, SIGKILL);
        ffmpeg_finish(self, &ignored);
    }
    string_list_clear(&self->arguments);
    *self = (ffmpeg){0};
}
