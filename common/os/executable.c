/* Looks at a program's ELF headers. */
#include "common/os/executable.h"

#include "common/os/file.h"
#include "common/text.h"

#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { OWN_CLASS = sizeof(void *) == sizeof(uint64_t) ? ELFCLASS64 : ELFCLASS32 };

bool os_find_program(char out[PATH_SIZE], const char *program)
{
    if (strchr(program, '/'))
        return text_copy(out, PATH_SIZE, program);
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        const size_t length = strcspn(folders, ":");
        if (text_format(out, PATH_SIZE, "%.*s/%s", (int)length, folders, program) &&
            access(out, X_OK) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

static executable_kind kind_of_contents(int descriptor)
{
    ElfW(Ehdr) head;
    if (os_read_at(descriptor, &head, sizeof head, 0) != sizeof head ||
        memcmp(head.e_ident, ELFMAG, SELFMAG) != 0)
        return EXECUTABLE_OTHER;
    if (head.e_ident[EI_CLASS] != OWN_CLASS)
        return EXECUTABLE_FOREIGN;
    for (size_t i = 0; i < head.e_phnum; i++) {
        ElfW(Phdr) segment;
        if (os_read_at(descriptor, &segment, sizeof segment, head.e_phoff + i * sizeof segment) !=
                sizeof segment ||
            segment.p_type == PT_INTERP)
            return EXECUTABLE_OTHER;
    }
    return EXECUTABLE_STATIC;
}

executable_kind os_executable_kind(const char *program)
{
    char path[PATH_SIZE];
    if (!os_find_program(path, program))
        return EXECUTABLE_OTHER;

    rp_error error;
    const int descriptor = os_open_input(path, &error);
    const executable_kind kind = descriptor >= 0 ? kind_of_contents(descriptor) : EXECUTABLE_OTHER;
    os_close(descriptor);
    return kind;
}

bool os_ignore_set_id_bits(rp_error *error)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 ||
           error_from_errno(error, "setuid and setgid", "turn off", errno);
}

bool os_make_link(const char *path, const char *target, rp_error *error)
{
    return symlink(target, path) == 0 || error_from_errno(error, path, "create the link", errno);
}
