/* Starts the child, collects its JSON, and passes on what it and the game print besides. */
#include "gui/dialog/task.h"

#include "common/os/descriptors.h"
#include "common/os/file.h"
#include "common/os/time.h"
#include "common/text.h"
#include "common/units.h"
#include "runner/external/external.h"

#include <signal.h>
#include <unistd.h>

#define STOP_GRACE_US (5 * US_PER_SECOND)
#define COMPLAINT_START "reprise: "
#define USAGE_ADVICE "\nTry `reprise "

enum { STOP_PERIOD_US = 10000, KEPT_COMPLAINTS_SIZE = 8192 };

typedef struct task_plan {
    const char *reprise;
    const command_line *line;
    int output;
} task_plan;

static int become_command(void *user)
{
    const task_plan *plan = user;
    const command_line *line = plan->line;
    string_list words = {0};
    rp_error error;
    error_no_memory(&error);
    external_drop_input();
    dup2(plan->output, STDOUT_FILENO);
    if (!line->failed && string_list_add(&words, plan->reprise) &&
        string_list_add_all(&words, &line->words) && string_list_add(&words, "--json") &&
        (line->program.count == 0 || string_list_add(&words, "--")) &&
        string_list_add_all(&words, &line->program) && LIST_ADD(&words, NULL) &&
        (!*line->folder || os_enter_folder(line->folder, &error)))
        os_exec(words.items, &error);
    fprintf(stderr, "%s\n", error.message);
    _exit((int)error.status);
}

void task_start(task *self, const char *reprise, command_line *line)
{
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    task_clear(self);
    if (os_pipe(output, &self->trouble) && os_pipe(errors, &self->trouble)) {
        task_plan plan = {reprise, line, output[1]};
        self->id = os_fork(&(child_plan){become_command, &plan, false, errors[1]}, &self->trouble);
    }
    os_close(output[1]);
    os_close(errors[1]);
    self->output = output[0];
    self->errors = errors[0];
    command_line_clear(line);
    if (self->id > 0)
        return;
    self->id = 0;
    os_close(self->output);
    os_close(self->errors);
}

static void take_complaints(task *self)
{
    buffer *kept = &self->complaints;
    const size_t before = kept->size;
    if (!os_drain_until_closed(&self->errors, kept))
        return;
    os_try_write(STDERR_FILENO, kept->data + before, kept->size - before);
    if (kept->size > KEPT_COMPLAINTS_SIZE) {
        memmove(kept->data, kept->data + kept->size - KEPT_COMPLAINTS_SIZE, KEPT_COMPLAINTS_SIZE);
        kept->size = KEPT_COMPLAINTS_SIZE;
    }
}

static void note_trouble(task *self, process_end end)
{
    const char *text = buffer_text(&self->complaints);
    const char *advice = strstr(text, USAGE_ADVICE);
    const char *last = advice ? advice : text + strlen(text);
    while (last > text && last[-1] == '\n')
        last--;
    const char *start = last;
    while (start > text && start[-1] != '\n')
        start--;
    start += text_starts_with(start, COMPLAINT_START) ? strlen(COMPLAINT_START) : 0;
    if (end.signal_number)
        error_set(&self->trouble, RP_FAILED, "the command was ended by a signal: %s",
                  strsignal(end.signal_number));
    else if (start < last)
        error_set(&self->trouble, RP_FAILED, "%.*s", (int)(last - start), start);
    else
        error_set(&self->trouble, RP_FAILED, "the command ended with status %d, and gave no result",
                  end.status);
}

static void conclude(task *self)
{
    note_trouble(self, os_wait(self->id));
    self->id = 0;
    os_close(self->output);
    os_close(self->errors);
    json_t *whole = json_loads(buffer_text(&self->printed), 0, NULL);
    self->result = json_incref(json_is_array(whole) ? json_array_get(whole, 0) : whole);
    json_decref(whole);
}

/* What a game has started may keep the pipes open for good, so their end is not waited for. */
bool task_step(task *self, uint64_t longest_us)
{
    if (!self->id)
        return false;
    const int open_ends[] = {self->output, self->errors};
    os_wait_readable(open_ends, COUNT_OF(open_ends), longest_us);
    const bool has_ended = os_has_ended(self->id);
    while (os_drain_until_closed(&self->output, &self->printed))
        continue;
    take_complaints(self);
    if (has_ended)
        conclude(self);
    return !has_ended;
}

void task_clear(task *self)
{
    const uint64_t deadline_us = os_now_us() + STOP_GRACE_US;
    if (self->id)
        os_signal(self->id, SIGTERM);
    while (task_step(self, STOP_PERIOD_US)) {
        if (os_now_us() > deadline_us)
            os_signal(self->id, SIGKILL);
    }
    buffer_clear(&self->printed);
    buffer_clear(&self->complaints);
    json_decref(self->result);
    *self = (task){0};
}

const char *task_text(const task *self, const char *member)
{
    const char *text = json_string_value(json_object_get(self->result, member));
    return text ? text : "";
}
