/* Asks the loader for its files, and the kernel for memory. */
#include "common/os/loaded.h"

#include "common/os/path.h"
#include "common/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

/* The working folder may have changed since a relative path was loaded, but the loader knows. */
static bool find_path(char out[PATH_SIZE], const struct dl_phdr_info *object)
{
    if (*object->dlpi_name == '\0')
        return os_program_path(out);
    if (*object->dlpi_name == '/')
        return text_copy(out, PATH_SIZE, object->dlpi_name);
    Dl_info info;
    void *library;
    char folder[PATH_SIZE];
    return strchr(object->dlpi_name, '/') && /* which the kernel's own library lacks */
           dladdr1(object->dlpi_phdr, &info, &library, RTLD_DL_LINKMAP) &&
           dlinfo(library, RTLD_DI_ORIGIN, folder) == 0 &&
           path_join(out, folder, path_name(object->dlpi_name));
}

static int add_file(struct dl_phdr_info *object, size_t size, void *user)
{
    (void)size;
    loaded_files *files = user;
    char path[PATH_SIZE];
    return find_path(path, object) &&
           !(string_list_add(&files->paths, path) && LIST_ADD(&files->biases, object->dlpi_addr));
}

bool os_list_loaded(loaded_files *files)
{
    return dl_iterate_phdr(add_file, files) == 0;
}

void loaded_files_clear(loaded_files *files)
{
    string_list_clear(&files->paths);
    free(files->biases.items);
    *files = (loaded_files){0};
}

static int take_count(struct dl_phdr_info *object, size_t size, void *user)
{
    (void)size;
    *(uint64_t *)user = object->dlpi_adds + object->dlpi_subs;
    return 1;
}

uint64_t os_load_count(void)
{
    uint64_t count = 0;
    dl_iterate_phdr(take_count, &count);
    return count;
}

int os_read_memory(void *out, uint64_t address, size_t size)
{
    const struct iovec into = {out, size};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): only the kernel follows it */
    const struct iovec from = {(void *)(uintptr_t)address, size};
    const ssize_t copied = process_vm_readv(gettid(), &into, 1, &from, 1, 0);
    if (copied < 0)
        return errno;
    return (size_t)copied == size ? 0 : EFAULT;
}
