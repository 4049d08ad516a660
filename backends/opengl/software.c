/* Loads EGL at run time, since only a game that uses OpenGL needs it. */
#include "backends/opengl/software.h"

#include "backends/machine/libc.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <string.h>

#define EGL_LIBRARY "libEGL.so.1"

enum { MAX_DEVICES = 8 }; /* that SDL chooses among */

int software_device_index(void)
{
    void *library = dlopen(EGL_LIBRARY, RTLD_NOW);
    const PFNEGLGETPROCADDRESSPROC load =
        library ? (PFNEGLGETPROCADDRESSPROC)find_function(library, "eglGetProcAddress") : NULL;
    if (!load)
        return -1;
    const PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)load("eglQueryDevicesEXT");
    const PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)load("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_DEVICES, devices, &count))
        return -1;
    for (int index = 0; index < count; index++) {
        const char *extensions = describe(devices[index], EGL_EXTENSIONS);
        if (extensions && strstr(extensions, "EGL_MESA_device_software"))
            return index;
    }
    return -1;
}
