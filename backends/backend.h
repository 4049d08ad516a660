/* What the VM needs of a machine: live input, a screen and a loudspeaker. */
#ifndef BACKENDS_BACKEND_H
#define BACKENDS_BACKEND_H

#include <reprise/reprise.h>

typedef struct backend backend;

/* A backend's own struct starts with this one. */
struct backend {
    /* Hands the input that has arrived to rp_push(), with the mouse in game pixels. */
    void (*gather)(backend *self, rp_system *system);

    /* Shows a picture, without waiting for the display. Its size and format may change, and so may
     * its aspect ratio: see rp_set_aspect_ratio(). */
    void (*show)(backend *self, const rp_frame *frame, double aspect_ratio);

    /* Queues sound, without waiting. The format may change. */
    void (*sound)(backend *self, const rp_audio_format *format, const int16_t *samples,
                  size_t frames);

    /* Frees the backend. */
    void (*close)(backend *self);
};

/* No input, no picture and no sound. It cannot fail. */
backend *null_backend_open(void);

/* A window and a sound device. Returns NULL with an error where there is no display, or where the
 * program was built without SDL. */
backend *window_backend_open(const char *title, rp_error *error);

#endif
