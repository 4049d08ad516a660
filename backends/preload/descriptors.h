/* Keeps the link to `reprise` open through a launcher that closes all that it does not know, as
 * Python's subprocess module does. */
#ifndef BACKENDS_PRELOAD_DESCRIPTORS_H
#define BACKENDS_PRELOAD_DESCRIPTORS_H

/* Before main(): from now on, closing a range of descriptors spares those that the options name. */
void descriptors_spare(void);

#endif
