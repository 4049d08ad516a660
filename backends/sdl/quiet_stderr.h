/* Keeps the complaints of drivers off standard error, while SDL tries one after another. */
#ifndef BACKENDS_SDL_QUIET_STDERR_H
#define BACKENDS_SDL_QUIET_STDERR_H

/* Returns what hush_end() needs to bring standard error back. */
int hush_begin(void);
void hush_end(int kept);

#endif
