/* Finds screenshots in a file. One that is damaged has those that are left. */
#include "gui/dialog/screenshots.h"

#include "recorder/format/search.h"
#include "recorder/recording.h"

#include <stdlib.h>

static uint64_t thumbnail_iteration(uint64_t length)
{
    return length / 2;
}

static void list_screenshots(screenshot_list *self, reader *in)
{
    record found;
    rp_error error;
    for (read_result result = READ_RECORD; result == READ_RECORD || result == READ_DAMAGE;) {
        result = reader_next(in, &found, &error);
        if (result == READ_RECORD && found.type == RECORD_SCREENSHOT &&
            !LIST_ADD(&self->iterations, found.iteration))
            return;
    }
}

void screenshots_list(screenshot_list *self, const char *path, uint64_t length)
{
    recording opened;
    rp_error error;
    screenshots_clear(self);
    if (!recording_open_damaged(&opened, path, &error))
        return;
    reader *in = reader_new(&opened.medium);
    if (in)
        list_screenshots(self, in);
    reader_free(in);
    recording_close(&opened);

    /* The first screenshot is of start-up, and often blank. */
    self->shown = self->iterations.count > 1;
    while (self->shown + 1 < self->iterations.count &&
           self->iterations.items[self->shown + 1] <= thumbnail_iteration(length))
        self->shown++;
}

void screenshots_clear(screenshot_list *self)
{
    free(self->iterations.items);
    *self = (screenshot_list){0};
}

const rp_frame *screenshot_load(picture *loaded, const char *path, uint64_t iteration,
                                uint64_t *taken_at)
{
    recording opened;
    rp_error error;
    if (!recording_open_damaged(&opened, path, &error))
        return NULL;
    reader *in = reader_new(&opened.medium);
    record found = {0};
    rp_bytes payload;
    const bool decoded =
        in && search_record(in, &opened.medium, RECORD_SCREENSHOT, iteration, &found) &&
        reader_payload(in, &found, &payload, &error) && picture_decode(loaded, payload);
    *taken_at = found.iteration;
    reader_free(in);
    recording_close(&opened);
    return decoded ? &loaded->frame : NULL;
}

const rp_frame *thumbnail_load(picture *loaded, const char *path, uint64_t length)
{
    uint64_t taken_at = 0;
    const rp_frame *frame = screenshot_load(loaded, path, thumbnail_iteration(length), &taken_at);
    return frame && taken_at > 0 ? frame : screenshot_load(loaded, path, length, &taken_at);
}
