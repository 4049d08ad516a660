/* A game whose state is in a library. With -DLOADS_IT=N it has that from frame N up to 20. */
#include "loop.h"

#include <dlfcn.h>
#include <unistd.h>

#ifdef LOADS_IT
static void step(int frame)
{
    static void *library;
    static void (*library_step)(int amount);
    if (frame == LOADS_IT) {
        library = dlopen("./libpart.so", RTLD_NOW);
        *(void **)&library_step = dlsym(library, "library_step");
        if (chdir("/") != 0)
            abort();
    }
    if (frame == 20)
        dlclose(library);
    if (frame >= LOADS_IT && frame < 20)
        library_step(1 + has_bug("library", frame));
}
#else
extern int shared_total;
void library_step(int amount);

static void step(int frame)
{
    library_step(1 + has_bug("library", frame));
    if (shared_total < 0)
        abort();
}
#endif

int main(void)
{
    return run_loop(step);
}
