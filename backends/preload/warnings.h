/* Lets any process of the command warn the user, with or without a session. */
#ifndef BACKENDS_PRELOAD_WARNINGS_H
#define BACKENDS_PRELOAD_WARNINGS_H

/* Sets the machine's `warn` and, where the environment says that the process is confined, its
 * `warn_of_denial`. Call it before main(). */
void warnings_connect(void);

#endif
