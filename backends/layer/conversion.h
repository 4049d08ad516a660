/* Notices a game that has SDL convert its sound. Each version of SDL gives other samples then. */
#ifndef BACKENDS_LAYER_CONVERSION_H
#define BACKENDS_LAYER_CONVERSION_H

/* For a call that sets a conversion up. SDL_mixer makes those too, on any thread. */
void conversion_note(void);

/* Tells the session, once. For the game's thread, before a block of sound is checked. */
void conversion_report(void);

#endif
