/* The pictures of a failure: the recorded one, that of this build, and their difference. */
#ifndef GUI_DIALOG_FAILURE_PICTURES_H
#define GUI_DIALOG_FAILURE_PICTURES_H

#include "gui/dialog/recordings.h"
#include "gui/dialog/task.h"
#include "recorder/format/picture.h"

typedef enum picture_role { ROLE_RECORDED, ROLE_CURRENT, ROLE_DIFFERENCE, ROLE_COUNT } picture_role;

/* One iteration. A picture that it lacks has no pixels. */
typedef struct compared_iteration {
    uint64_t iteration;
    picture pictures[ROLE_COUNT];
    size_t differing_pixels;
    task export;      /* which makes the current picture */
    rp_error trouble; /* why there is none, if there is a message */
} compared_iteration;

/* A zeroed one is empty. */
typedef struct failure_pictures {
    verdict judged;
    uint64_t key; /* of its pictures */
    char scratch[PATH_SIZE];

    /* Where it first went wrong and, if the file has no picture of that, where it has one. */
    compared_iteration places[2];
    size_t count, shown;
} failure_pictures;

/* Fills a zeroed one from a recording's last verdict, and starts the replays that it needs. */
void failure_pictures_start(failure_pictures *self, const char *reprise, const entry *failed);

/* Takes the pictures of the replays that have ended. True where any was running. */
bool failure_pictures_work(failure_pictures *self);

void failure_pictures_clear(failure_pictures *self);

#endif
