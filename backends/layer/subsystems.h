/* The game's starts of SDL's subsystems. */
#ifndef BACKENDS_LAYER_SUBSYSTEMS_H
#define BACKENDS_LAYER_SUBSYSTEMS_H

/* For a run that is opening, in a program that may have started some behind the layer's back. */
void subsystems_count_started(void);

/* Once SDL has destroyed the windows. */
void subsystems_forget_video(void);

#endif
