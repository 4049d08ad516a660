/* Blocks come in classes of size, each with a list of the free ones. */
#include "backends/machine/heap.h"

#include "backends/machine/spin_lock.h"
#include "common/units.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define GROWTH (4 * MIB)

/* A free block's memory goes back to the system from the first size on, unless it is the only free
 * one of its class; and from the second in any case. */
#define LARGE_SIZE (256 * KIB)
#define HUGE_SIZE (16 * MIB)

#define MAPPING_SPAN (UINT64_C(1) << 44)
#define MAPPING_ALIGNMENT (64 * KIB)

/* Up to the first large size, classes are 16 bytes apart. Then each doubling has four. */
enum {
    FIRST_LARGE_BITS = 9,
    SMALL_CLASSES = (1 << FIRST_LARGE_BITS) / HEAP_ALIGNMENT,
    STEP_BITS = 2,
    STEPS = 1 << STEP_BITS,
    CLASS_COUNT = SMALL_CLASSES + 32 * STEPS,
    SPARE_BYTES = 8 /* as libc often has, and as games that overrun a block come to rely on */
};

enum { IN_USE = 0x55736564, FREE = 0x46726565, INSIDE_ANOTHER = 0x496e6e72 };

/* A free block keeps its contents, since games read what they have just freed. */
typedef struct block_head {
    _Alignas(HEAP_ALIGNMENT) struct block_head *link; /* the next free one, or the one around it */
    uint32_t size_class, state;
} block_head;

static struct {
    atomic_flag lock;
    uint64_t used, mapped;
    block_head *_Atomic free[CLASS_COUNT];
} heap = {.lock = ATOMIC_FLAG_INIT};

static void *at(uint64_t offset)
{
    return (void *)(uintptr_t)(HEAP_START + offset); /* NOLINT(performance-no-int-to-ptr) */
}

static uint64_t round_up(uint64_t size, uint64_t unit)
{
    return (size + unit - 1) & ~(unit - 1);
}

static uint32_t class_of(uint64_t size)
{
    const uint64_t last = size - 1;
    if (last < 1 << FIRST_LARGE_BITS)
        return (uint32_t)(last / HEAP_ALIGNMENT);
    const uint32_t bits = 63 - (uint32_t)__builtin_clzll(last);
    return SMALL_CLASSES + (bits - FIRST_LARGE_BITS) * STEPS +
           (uint32_t)(last >> (bits - STEP_BITS)) % STEPS;
}

static uint64_t size_of_class(uint32_t size_class)
{
    if (size_class < SMALL_CLASSES)
        return (size_class + UINT64_C(1)) * HEAP_ALIGNMENT;
    const uint32_t large = size_class - SMALL_CLASSES;
    return (STEPS + large % STEPS + UINT64_C(1)) << (FIRST_LARGE_BITS + large / STEPS - STEP_BITS);
}

static void lock(void)
{
    spin_lock(&heap.lock);
}

static void unlock(void)
{
    spin_unlock(&heap.lock);
}

void heap_start(void)
{
    pthread_atfork(lock, unlock, unlock);
}

static block_head *take_new(uint32_t size_class)
{
    const uint64_t end = heap.used + sizeof(block_head) + size_of_class(size_class);
    const uint64_t mapped = round_up(end, GROWTH);
    if (end > heap.mapped) {
        if (mapped > HEAP_SPAN ||
            mmap(at(heap.mapped), mapped - heap.mapped, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) != at(heap.mapped))
            return NULL;
        heap.mapped = mapped;
    }
    block_head *head = at(heap.used);
    heap.used = end;
    return head;
}

void *heap_allocate(size_t size, size_t alignment, bool clears)
{
    if (size >= HEAP_SPAN || alignment >= HEAP_SPAN)
        return NULL;
    const uint32_t size_class =
        class_of(size + SPARE_BYTES + (alignment > HEAP_ALIGNMENT ? alignment : 0));
    lock();
    block_head *used_before = heap.free[size_class];
    block_head *head = used_before ? used_before : take_new(size_class);
    if (used_before)
        heap.free[size_class] = used_before->link;
    unlock();
    if (!head)
        return NULL;

    *head = (block_head){NULL, size_class, IN_USE};
    block_head *block = head + 1;
    const size_t skipped = round_up((uintptr_t)block, alignment) - (uintptr_t)block;
    if (skipped > 0) {
        block += skipped / sizeof *block;
        block[-1] = (block_head){head, size_class, INSIDE_ANOTHER};
    }
    return clears && used_before ? memset(block, 0, size) : block;
}

static block_head *head_of(const void *block)
{
    static const char message[] = "free(): a double free, or a damaged block\n";
    block_head *head = (block_head *)block - 1;
    if (head->state == INSIDE_ANOTHER)
        head = head->link;
    if (!heap_holds(head) || head->state != IN_USE || head->size_class >= CLASS_COUNT) {
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
        abort();
    }
    return head;
}

size_t heap_size_of(const void *block)
{
    const block_head *head = head_of(block);
    return size_of_class(head->size_class) - (size_t)((const char *)block - (char *)(head + 1));
}

void heap_free(void *block)
{
    block_head *head = head_of(block);
    const uint64_t size = size_of_class(head->size_class);
    if (size >= HUGE_SIZE || (size >= LARGE_SIZE && heap.free[head->size_class]))
        madvise(at(round_up((uintptr_t)(head + 1) - HEAP_START, MAPPING_ALIGNMENT)),
                size - MAPPING_ALIGNMENT, MADV_DONTNEED);
    head->state = FREE;
    lock();
    head->link = heap.free[head->size_class];
    heap.free[head->size_class] = head;
    unlock();
}

void *heap_place_mapping(size_t size)
{
    static _Atomic uint64_t used;
    return at(HEAP_SPAN +
              atomic_fetch_add(&used, round_up(size, MAPPING_ALIGNMENT)) % MAPPING_SPAN);
}
