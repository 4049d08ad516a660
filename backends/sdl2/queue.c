/* Keeps the events in one growing array, which is used up from the front. */
#include "backends/sdl2/queue.h"

enum { FIRST_CAPACITY = 64 };

static struct {
    SDL_SpinLock lock;
    SDL_Event *items;
    size_t head, end, capacity;
} queue;

static bool make_room(void)
{
    if (queue.end < queue.capacity)
        return true;
    if (queue.head > 0) {
        queue.end -= queue.head;
        SDL_memmove(queue.items, queue.items + queue.head, queue.end * sizeof *queue.items);
        queue.head = 0;
        return true;
    }
    const size_t capacity = queue.capacity ? 2 * queue.capacity : FIRST_CAPACITY;
    SDL_Event *items = SDL_realloc(queue.items, capacity * sizeof *items);
    if (!items)
        return false;
    queue.items = items;
    queue.capacity = capacity;
    return true;
}

bool queue_add(const SDL_Event *event)
{
    SDL_AtomicLock(&queue.lock);
    const bool has_room = make_room();
    if (has_room)
        queue.items[queue.end++] = *event;
    SDL_AtomicUnlock(&queue.lock);
    return has_room;
}

/* The events before it move up, so that taking the first one moves nothing. */
static void remove_at(size_t index)
{
    SDL_Event *first = queue.items + queue.head;
    SDL_memmove(first + 1, first, (index - queue.head) * sizeof *first);
    queue.head++;
}

int queue_find(SDL_Event *events, int count, bool removes, Uint32 lowest_type, Uint32 highest_type)
{
    int found = 0;
    SDL_AtomicLock(&queue.lock);
    for (size_t i = queue.head; i < queue.end && found < count; i++) {
        if (queue.items[i].type < lowest_type || queue.items[i].type > highest_type)
            continue;
        if (events)
            events[found] = queue.items[i];
        if (removes)
            remove_at(i);
        found++;
    }
    SDL_AtomicUnlock(&queue.lock);
    return found;
}

void queue_clear(void)
{
    SDL_AtomicLock(&queue.lock);
    SDL_free(queue.items);
    queue.items = NULL;
    queue.head = queue.end = queue.capacity = 0;
    SDL_AtomicUnlock(&queue.lock);
}
