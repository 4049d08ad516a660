/* Tells the user what a confined replay has been denied, in any process of the command. */
#ifndef BACKENDS_PRELOAD_DENIALS_H
#define BACKENDS_PRELOAD_DENIALS_H

/* Does nothing unless the environment says that the process is confined. */
void denials_watch(void);

#endif
