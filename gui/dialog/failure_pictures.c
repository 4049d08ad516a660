/* The recorded picture is a screenshot in the file, and the current one is from `reprise export`.
 */
#include "gui/dialog/failure_pictures.h"

#include "common/hash.h"
#include "common/os/scratch.h"
#include "common/os/time.h"
#include "common/text.h"
#include "gui/dialog/pictures.h"
#include "runner/suite/evidence.h"

static void export_path(const failure_pictures *self, size_t index, char out[PATH_SIZE])
{
    text_format(out, PATH_SIZE, "%s/%zu.png", self->scratch, index);
}

static void start_export(failure_pictures *self, size_t index, const char *reprise,
                         const entry *failed)
{
    compared_iteration *place = &self->places[index];
    char path[PATH_SIZE];
    if (!*self->scratch && !os_make_scratch_folder(self->scratch, NULL, &place->trouble))
        return;
    export_path(self, index, path);
    command_line line = replay_line(failed, "export");
    command_line_add_number(&line, "--at", place->iteration);
    command_line_add_number(&line, "--scale", 1);
    command_line_add_flag(&line, "-o", path);
    task_start(&place->export, reprise, &line);
    place->trouble = place->export.trouble;
}

/* An iteration that never finished cannot be seen, so the one before it stands in. */
void failure_pictures_start(failure_pictures *self, const char *reprise, const entry *failed)
{
    self->judged = *failed->last_verdict;
    self->key = hash_pair(failed->stamp, os_now_us());
    if (self->judged.iterations == 0)
        return;
    const uint64_t trouble = verdict_first_trouble(&self->judged);
    const uint64_t last = self->judged.iterations - 1;
    self->places[self->count++].iteration = trouble < last ? trouble : last;

    evidence found = {0};
    evidence_gather(&found, failed->path, &self->judged, true);
    if (found.screenshot.frame.pixels) {
        self->count += found.screenshot_iteration != self->places[0].iteration;
        compared_iteration *place = &self->places[self->count - 1];
        place->iteration = found.screenshot_iteration;
        place->pictures[ROLE_RECORDED] = found.screenshot;
        found.screenshot = (picture){0};
        self->shown = found.screenshot_differs ? self->count - 1 : 0;
    }
    evidence_clear(&found);
    for (size_t i = 0; i < self->count; i++)
        start_export(self, i, reprise, failed);
}

static void take_export(failure_pictures *self, size_t index)
{
    compared_iteration *place = &self->places[index];
    picture *pictures = place->pictures;
    const char *message = task_text(&place->export, "message");
    char path[PATH_SIZE];
    export_path(self, index, path);
    if (!os_exists(path))
        error_set(&place->trouble, RP_FAILED, "%s",
                  *message ? message : place->export.trouble.message);
    else if (picture_read_png(&pictures[ROLE_CURRENT], path, &place->trouble) &&
             pictures[ROLE_RECORDED].frame.pixels &&
             !pictures_compare(&pictures[ROLE_RECORDED], &pictures[ROLE_CURRENT],
                               &pictures[ROLE_DIFFERENCE], &place->differing_pixels))
        error_no_memory(&place->trouble);
}

bool failure_pictures_work(failure_pictures *self)
{
    bool busy = false;
    for (size_t i = 0; i < self->count; i++) {
        if (!self->places[i].export.id)
            continue;
        busy = true;
        if (!task_step(&self->places[i].export, 0))
            take_export(self, i);
    }
    return busy;
}

void failure_pictures_clear(failure_pictures *self)
{
    for (size_t i = 0; i < self->count; i++) {
        task_clear(&self->places[i].export);
        for (picture_role role = 0; role < ROLE_COUNT; role++)
            picture_clear(&self->places[i].pictures[role]);
    }
    os_remove_scratch_folder(self->scratch);
    *self = (failure_pictures){0};
}
