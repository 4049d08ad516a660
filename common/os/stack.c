/* Walks the stack with the compiler's unwinder, and reads names from ELF symbol tables. It
 * allocates nothing, since the heap may be what is broken. */
#include "common/os/stack.h"

#include "common/os/file.h"
#include "common/os/handlers.h"
#include "common/text.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <inttypes.h>
#include <link.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_FRAMES = 256, NEEDED_STACK_SIZE = 32768 };

typedef struct stack_frame {
    uintptr_t address, function;
    bool is_interrupted; /* by a signal, so the frame before it is the way back from the handler */
} stack_frame;

typedef struct trace {
    stack_frame frames[MAX_FRAMES];
    size_t count;
} trace;

static const char *const runtime_files[] = {
    "libc.so", "libc-",      "libm.so",     "libpthread",  "libgcc_s",   "libstdc++",
    "libc++",  "libasan.so", "libubsan.so", "libclang_rt", "linux-vdso", "[vdso]"};
static const char *const runtime_names[] = {"__asan", "__ubsan", "__sanitizer", "__interceptor"};

static sigjmp_buf after_walk; /* a signal handler takes no argument of ours */

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *user)
{
    trace *self = user;
    int interrupted;
    const uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);

    /* A return address can lie just past the function that made the call. */
    self->frames[self->count++] =
        (stack_frame){address - !interrupted, _Unwind_GetRegionStart(context), interrupted};
    return self->count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void stop_walk(int number)
{
    siglongjmp(after_walk, number);
}

/* A corrupt stack can crash the unwinder, and then the frames so far have to do. */
static void walk(trace *self)
{
    struct sigaction earlier;
    sigset_t faults;
    sigset_t mask;
    sigemptyset(&faults);
    sigaddset(&faults, SIGSEGV);
    os_set_action(SIGSEGV, &(struct sigaction){.sa_handler = stop_walk}, &earlier);
    sigprocmask(SIG_UNBLOCK, &faults, &mask);
    if (sigsetjmp(after_walk, false) == 0)
        _Unwind_Backtrace(add_frame, self);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    os_set_action(SIGSEGV, &earlier, NULL);
}

static const void *part_of(rp_bytes file, uint64_t offset, uint64_t size)
{
    const bool inside = offset <= file.size && size <= file.size - offset;
    return inside ? (const uint8_t *)file.data + offset : NULL;
}

static const char *search_table(rp_bytes file, const ElfW(Shdr) * table, const ElfW(Shdr) * strings,
                                uintptr_t offset)
{
    const ElfW(Sym) *symbols = part_of(file, table->sh_offset, table->sh_size);
    const char *names = part_of(file, strings->sh_offset, strings->sh_size);
    const ElfW(Sym) *found = NULL;
    for (size_t i = 0; symbols && names && i < table->sh_size / sizeof *symbols; i++) {
        const ElfW(Sym) *symbol = &symbols[i];
        if (ELF64_ST_TYPE(symbol->st_info) == STT_FUNC && symbol->st_name < strings->sh_size &&
            offset - symbol->st_value < symbol->st_size &&
            (!found || ELF64_ST_BIND(found->st_info) == STB_WEAK))
            found = symbol;
    }
    return found ? names + found->st_name : NULL;
}

static const char *search_file(rp_bytes file, uintptr_t offset)
{
    const ElfW(Ehdr) *head = part_of(file, 0, sizeof *head);
    const ElfW(Shdr) *sections =
        head ? part_of(file, head->e_shoff, head->e_shnum * sizeof *sections) : NULL;
    const char *name = NULL;
    for (size_t i = 0; sections && !name && i < head->e_shnum; i++) {
        const ElfW(Shdr) *table = &sections[i];
        if ((table->sh_type == SHT_SYMTAB || table->sh_type == SHT_DYNSYM) &&
            table->sh_link < head->e_shnum)
            name = search_table(file, table, &sections[table->sh_link], offset);
    }
    return name;
}

/* The compiler's parts of a function, such as "jump.cold", count as that function. */
static bool read_name(const char *path, uintptr_t offset, char out[PLACE_SIZE])
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const size_t size = (size_t)os_file_size(descriptor);
    void *file = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    os_close(descriptor);
    if (file == MAP_FAILED)
        return false;
    const char *name = search_file((rp_bytes){file, size}, offset);
    if (name)
        text_format(out, PLACE_SIZE, "%.*s()", (int)strcspn(name, "."), name);
    munmap(file, size);
    return name != NULL;
}

bool os_is_runtime_file(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(runtime_files); i++) {
        if (text_starts_with(path_name(path), runtime_files[i]))
            return true;
    }
    return false;
}

/* False for a frame of the C library, of a sanitizer, or of the preload that stands in for them. */
static bool name_frame(const stack_frame *frame, char out[PLACE_SIZE])
{
    Dl_info found;
    struct link_map *module;
    char path[PATH_SIZE] = "";
    out[0] = '\0';
    if (!dladdr1((void *)frame->address, &found, (void **)&module, RTLD_DL_LINKMAP) ||
        !(*module->l_name ? text_copy(path, sizeof path, module->l_name)
                          : readlink("/proc/self/exe", path, sizeof path - 1) > 0))
        return true;

    if (os_is_runtime_file(path) || text_starts_with(path_name(path), "libreprise-preload"))
        return false;
    if (!read_name(path, frame->address - module->l_addr, out))
        text_format(out, PLACE_SIZE, "%s+0x%" PRIxPTR, path_name(path),
                    frame->function - module->l_addr);
    for (size_t i = 0; i < COUNT_OF(runtime_names); i++) {
        if (strstr(out, runtime_names[i]))
            return false;
    }
    return true;
}

/* Where a runaway recursion runs out of stack is chance; which functions go round is not. */
static const stack_frame *lowest_of_cycle(const trace *self)
{
    const stack_frame *lowest = &self->frames[MAX_FRAMES / 2];
    for (const stack_frame *frame = lowest; frame < self->frames + MAX_FRAMES; frame++) {
        if (frame->function < lowest->function)
            lowest = frame;
    }
    return lowest;
}

/* First come the handler's own frames, and then those of the runtime that called it. Returns the
 * index of the next one, which it names; or else the count. */
static size_t first_past_runtime(const trace *self, char out[PLACE_SIZE])
{
    bool past_handler = false;
    for (size_t i = 0; i < self->count; i++) {
        if (!name_frame(&self->frames[i], out))
            past_handler = true;
        else if (past_handler)
            return i;
    }
    out[0] = '\0';
    return self->count;
}

__attribute__((noinline)) static void find_place(char out[PLACE_SIZE])
{
    trace stack = {0};
    walk(&stack);
    if (stack.count < MAX_FRAMES || !name_frame(lowest_of_cycle(&stack), out))
        first_past_runtime(&stack, out);
}

/* The program may have given its handlers a stack with no room for this. */
static bool has_room(void)
{
    stack_t present;
    return sigaltstack(NULL, &present) != 0 || !(present.ss_flags & SS_ONSTACK) ||
           present.ss_size >= NEEDED_STACK_SIZE;
}

void os_fault_place(char out[PLACE_SIZE])
{
    out[0] = '\0';
    if (has_room())
        find_place(out);
}

/* The unwinder knows nothing of an address without code, so it is shown the call instead. */
__attribute__((no_sanitize("address"))) static void walk_from_call(trace *self, ucontext_t *machine)
{
#ifdef __x86_64__
    greg_t *registers = machine->uc_mcontext.gregs;
    const greg_t target = registers[REG_RIP];
    const greg_t return_address = *(const greg_t *)registers[REG_RSP];
    registers[REG_RIP] = return_address - 1;
    registers[REG_RSP] += (greg_t)sizeof return_address;
    walk(self);
    registers[REG_RSP] -= (greg_t)sizeof return_address;
    registers[REG_RIP] = target;
#else
    (void)machine;
    walk(self);
#endif
}

static size_t first_interrupted(const trace *self)
{
    size_t first = 0;
    while (first < self->count && !self->frames[first].is_interrupted)
        first++;
    return first;
}

__attribute__((noinline)) static void find_addresses(stack_addresses *out,
                                                     const stack_origin *origin)
{
    trace stack = {0};
    char name[PLACE_SIZE];
    if (origin->stray_jump)
        walk_from_call(&stack, origin->stray_jump);
    else
        walk(&stack);
    size_t i = origin->is_deliberate ? first_past_runtime(&stack, name) : first_interrupted(&stack);
    for (; i < stack.count && out->count < MAX_STACK_ADDRESSES; i++) {
        if (i + 1 == stack.count || !stack.frames[i + 1].is_interrupted)
            out->items[out->count++] = stack.frames[i].address;
    }
}

void os_fault_addresses(stack_addresses *out, const stack_origin *origin)
{
    out->count = 0;
    if (has_room())
        find_addresses(out, origin);
}

static _Unwind_Reason_Code look_for_function(struct _Unwind_Context *context, void *user)
{
    uintptr_t *wanted = user;
    if (_Unwind_GetRegionStart(context) != *wanted)
        return _URC_NO_REASON;
    *wanted = 0;
    return _URC_END_OF_STACK;
}

bool os_is_inside(uintptr_t function)
{
    _Unwind_Backtrace(look_for_function, &function);
    return function == 0;
}

bool os_is_called_from(const char *library)
{
    trace stack = {0};
    _Unwind_Backtrace(add_frame, &stack);
    for (size_t i = 0; i < stack.count; i++) {
        Dl_info found;
        if (dladdr((void *)stack.frames[i].address, &found) &&
            strncmp(path_name(found.dli_fname), library, strlen(library)) == 0)
            return true;
    }
    return false;
}
