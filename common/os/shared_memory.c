/* Calls the operating system for shared memory. */
#include "common/os/shared_memory.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int os_shared_memory(size_t size, rp_error *error)
{
    const int descriptor = memfd_create("reprise", MFD_CLOEXEC);
    if (descriptor >= 0 && ftruncate(descriptor, (off_t)size) == 0)
        return descriptor;
    error_from_errno(error, "shared memory", "create", errno);
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

void *os_map(int descriptor, size_t size)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 ||
        (status.st_size < (off_t)size &&
         (status.st_nlink > 0 || ftruncate(descriptor, (off_t)size) != 0)))
        return NULL;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void os_unmap(void *memory, size_t size)
{
    if (memory)
        munmap(memory, size);
}

void os_keep_from_children(void *memory, size_t size)
{
    madvise(memory, size, MADV_DONTFORK);
}

void os_lock(int descriptor)
{
    fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_RDLCK});
}

bool os_find_lock_holder(int descriptor, process_id *holder)
{
    struct flock lock = {.l_type = F_WRLCK};
    const bool found = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    *holder = found && lock.l_pid > 0 ? lock.l_pid : 0;
    return found;
}
