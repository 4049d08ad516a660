/* SDL's GPU API, whose pictures cannot be checked. */
#ifndef BACKENDS_SDL3_GPU_H
#define BACKENDS_SDL3_GPU_H

/* Tells the session, and once the user. */
void gpu_note_use(void);

/* For a picture that has been shown. */
void gpu_end_iteration(void);

#endif
