/* libglvnd takes a new process id for a fork(), and then drops the context of every thread, after
 * which the picture stands still. A copy has all those threads, so it is told the old id. */
#include "backends/opengl/checkpoints.h"

#include "common/os/imports.h"

#include <dlfcn.h>
#include <unistd.h>

/* Of the process that has loaded each library, which may be a copy itself. */
static pid_t egl_id, glx_id;

static pid_t tell_egl(void)
{
    return egl_id;
}

static pid_t tell_glx(void)
{
    return glx_id;
}

static void keep_id_for(const char *name, pid_t *id, pid_t (*tell)(void))
{
    const import_replacement replacements[] = {{"getpid", (any_function *)tell}, {0}};
    void *library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    if (!library)
        return;
    if (!os_has_replaced_imports(library, replacements)) {
        *id = getpid();
        os_replace_imports(library, replacements);
    }
    dlclose(library);
}

static void keep_ids(void)
{
    keep_id_for("libEGL.so.1", &egl_id, tell_egl);
    keep_id_for("libGLX.so.0", &glx_id, tell_glx);
}

const checkpoint_hooks opengl_checkpoint_hooks = {.begin = keep_ids};
