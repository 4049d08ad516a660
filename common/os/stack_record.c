/* Finds the files of addresses in the kernel's list of mappings. Unlike the loader's list, that
 * needs no lock, and its paths hold in any folder. */
#include "common/os/stack_record.h"

#include "common/os/time.h"
#include "common/text.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    /* It has our handler already, and a thread that takes turns cannot block it. */
    REQUEST_SIGNAL = SIGTRAP,
    REQUEST_VALUE = 0x52505354,
    REQUEST_STEP_US = 5000,
    REQUEST_STEPS = 200,

    LINE_SIZE = CODE_PATH_SIZE + 128,
    CHUNK_SIZE = 2048,
    HEXADECIMAL = 16
};

/* A line reads "START-END r-xp OFFSET DEVICE INODE PATH". */
static void take_mapping(stack_record *self, const stack_addresses *found, char *line)
{
    const uint64_t start = strtoull(line, &line, HEXADECIMAL);
    const uint64_t end = *line == '-' ? strtoull(line + 1, &line, HEXADECIMAL) : 0;
    if (strlen(line) < strlen(" r-xp ") || line[strlen(" r-")] != 'x')
        return;
    const uint64_t offset = strtoull(line + strlen(" r-xp "), &line, HEXADECIMAL);
    for (size_t i = 0; i < found->count; i++) {
        if (found->items[i] < start || found->items[i] >= end)
            continue;
        text_copy(self->places[i].path, CODE_PATH_SIZE, line + strcspn(line, "/["));
        self->places[i].offset = found->items[i] - start + offset;
    }
}

/* It goes past open() and read(), which would count as calls of the game. */
static void read_mappings(stack_record *self, process_id process, const stack_addresses *found)
{
    char line[LINE_SIZE];
    char chunk[CHUNK_SIZE];
    size_t length = 0;
    text_format(line, sizeof line, "/proc/%d/maps", process);
    const long descriptor = syscall(SYS_openat, AT_FDCWD, line, O_RDONLY | O_CLOEXEC);
    for (long size; (size = syscall(SYS_read, descriptor, chunk, sizeof chunk)) > 0;) {
        for (long i = 0; i < size; i++) {
            if (chunk[i] == '\n') {
                line[length] = '\0';
                length = 0;
                take_mapping(self, found, line);
            } else if (length < sizeof line - 1) {
                line[length++] = chunk[i];
            }
        }
    }
    syscall(SYS_close, descriptor);
}

void stack_record_fill(stack_record *self, process_id process, const stack_addresses *found)
{
    memset(self->places, 0, found->count * sizeof *self->places);
    read_mappings(self, process, found);
    self->count = (uint32_t)found->count;
    self->state = RECORD_DONE;
}

/* The thread's id serves even where the main thread has ended. */
void stack_record_take(stack_record *self, const stack_origin *origin)
{
    uint32_t expected = RECORD_EMPTY;
    if (!atomic_compare_exchange_strong(&self->state, &expected, RECORD_BEGUN))
        return;
    stack_addresses found;
    os_fault_addresses(&found, origin);
    stack_record_fill(self, gettid(), &found);
}

static bool send_request(process_id process, process_id thread)
{
    siginfo_t info = {.si_signo = REQUEST_SIGNAL, .si_code = SI_QUEUE};
    info.si_value.sival_int = REQUEST_VALUE;
    return syscall(SYS_rt_tgsigqueueinfo, process, thread, REQUEST_SIGNAL, &info) == 0;
}

/* It asks again and again, since the search for a spinning thread may take the signal for its own.
 */
bool stack_record_request(const stack_record *self, process_id process, process_id thread)
{
    for (int step = 0; step < REQUEST_STEPS && self->state != RECORD_DONE; step++) {
        if (self->state == RECORD_EMPTY && !send_request(process, thread) &&
            !send_request(process, process))
            break;
        os_sleep_until_us(os_now_us() + REQUEST_STEP_US);
    }
    return self->state == RECORD_DONE;
}

bool stack_record_is_request(const siginfo_t *info)
{
    return info->si_signo == REQUEST_SIGNAL && info->si_code == SI_QUEUE &&
           info->si_value.sival_int == REQUEST_VALUE;
}
