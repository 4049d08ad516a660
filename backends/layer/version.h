/* Names the SDL that is loaded, as exactly as it takes to expect the same pixels and samples of it.
 */
#ifndef BACKENDS_LAYER_VERSION_H
#define BACKENDS_LAYER_VERSION_H

/* For the game's thread. The text lasts as long as the run. */
const char *version_of_sdl(void);

#endif
