/* Finds Mesa's software renderer among the devices of EGL. */
#ifndef BACKENDS_OPENGL_SOFTWARE_H
#define BACKENDS_OPENGL_SOFTWARE_H

/* Its index, or -1 where EGL or Mesa is not installed. */
int software_device_index(void);

#endif
