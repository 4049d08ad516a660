/* All that a game may seed its generator with follows from the run's master seed. */
#include "backends/machine/libc_entropy.h"

#include "backends/machine/caller.h"
#include "backends/machine/libc.h"
#include "backends/machine/machine.h"
#include "common/units.h"

#define XXH_INLINE_ALL /* so that there is nothing more to load */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#define DEVICE_SIZE (256 * KIB) /* that one opening of /dev/urandom yields */

uint64_t entropy_drawn_count;

static uint64_t draw(void)
{
    entropy_drawn_count++;
    return XXH64(&entropy_drawn_count, sizeof entropy_drawn_count, current_machine.seed);
}

static void fill(void *out, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)out)[i] = (uint8_t)draw();
}

REPLACE(ssize_t, getrandom, (void *out, size_t size, unsigned flags))
{
    if (!caller_is_pinned(CALLER))
        return REAL(getrandom)(out, size, flags);
    fill(out, size);
    return (ssize_t)size;
}

REPLACE(int, getentropy, (void *out, size_t size))
{
    if (!caller_is_pinned(CALLER))
        return REAL(getentropy)(out, size);
    fill(out, size);
    return 0;
}

REPLACE(uint32_t, arc4random, (void))
{
    return caller_is_pinned(CALLER) ? (uint32_t)draw() : REAL(arc4random)();
}

REPLACE(uint32_t, arc4random_uniform, (uint32_t bound))
{
    return bound > 0 && caller_is_pinned(CALLER) ? (uint32_t)(draw() % bound)
                                                 : REAL(arc4random_uniform)(bound);
}

REPLACE(void, arc4random_buf, (void *out, size_t size))
{
    if (caller_is_pinned(CALLER))
        fill(out, size);
    else
        REAL(arc4random_buf)(out, size);
}

/* std::random_device, which asks the processor. */
REPLACE(unsigned, _ZNSt13random_device9_M_getvalEv, (void *device))
{
    return caller_is_pinned(CALLER) ? (unsigned)draw()
                                    : REAL(_ZNSt13random_device9_M_getvalEv)(device);
}

const import_replacement libc_entropy_replacements[] = {
    REPLACEMENT(getrandom),
    REPLACEMENT(getentropy),
    REPLACEMENT(arc4random),
    REPLACEMENT(arc4random_uniform),
    REPLACEMENT(arc4random_buf),
    REPLACEMENT(_ZNSt13random_device9_M_getvalEv),
    {0},
};

/* ---- The devices ---- */

int entropy_open_device(const void *caller, const char *path)
{
    if (!path || (strcmp(path, "/dev/urandom") != 0 && strcmp(path, "/dev/random") != 0) ||
        !caller_is_pinned(caller))
        return -1;
    const int descriptor = memfd_create("random", MFD_CLOEXEC);
    void *bytes = descriptor >= 0 && ftruncate(descriptor, DEVICE_SIZE) == 0
                      ? mmap(NULL, DEVICE_SIZE, PROT_WRITE, MAP_SHARED, descriptor, 0)
                      : MAP_FAILED;
    if (bytes != MAP_FAILED) {
        fill(bytes, DEVICE_SIZE);
        munmap(bytes, DEVICE_SIZE);
    }
    return descriptor;
}
