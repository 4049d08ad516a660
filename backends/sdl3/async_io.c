/* Does each task in the call that starts it, and keeps the outcome in its queue. Files are used as
 * the game, since they are the game's. */
#include "backends/sdl3/async_io.h"

#include "backends/layer/threads.h"

enum { FREE_WAIT_STEP_MS = 1 };

/* ---- Handles, which any thread may use ---- */

static async_handle **link_to(const void *handle)
{
    async_handle **link = &layer.own.async_handles;
    while (*link && *link != handle)
        link = &(*link)->next;
    return link;
}

bool async_io_owns(const void *handle)
{
    SDL_LockSpinlock(&layer.own.async_lock);
    const bool is_ours = *link_to(handle);
    SDL_UnlockSpinlock(&layer.own.async_lock);
    return is_ours;
}

static void *add_handle(SDL_IOStream *file)
{
    async_handle *handle = SDL_malloc(sizeof *handle);
    if (!handle)
        return NULL;
    SDL_LockSpinlock(&layer.own.async_lock);
    *handle = (async_handle){layer.own.async_handles, .file = file};
    layer.own.async_handles = handle;
    SDL_UnlockSpinlock(&layer.own.async_lock);
    return handle;
}

static void remove_handle(async_handle *handle)
{
    SDL_LockSpinlock(&layer.own.async_lock);
    *link_to(handle) = handle->next;
    SDL_UnlockSpinlock(&layer.own.async_lock);
    SDL_free(handle->outcomes);
    SDL_free(handle);
}

/* ---- Queues ---- */

SDL_AsyncIOQueue *our_SDL_CreateAsyncIOQueue(void)
{
    return add_handle(NULL);
}

/* The buffer of a whole file is nobody's until its outcome has been taken. */
void our_SDL_DestroyAsyncIOQueue(SDL_AsyncIOQueue *queue)
{
    for (SDL_AsyncIOOutcome outcome; our_SDL_GetAsyncIOResult(queue, &outcome);) {
        if (!outcome.asyncio)
            SDL_free(outcome.buffer);
    }
    remove_handle((async_handle *)queue);
}

static bool add_outcome(SDL_AsyncIOQueue *queue, SDL_AsyncIOOutcome outcome)
{
    async_handle *own = (async_handle *)queue;
    SDL_LockSpinlock(&layer.own.async_lock);
    SDL_AsyncIOOutcome *grown =
        SDL_realloc(own->outcomes, (own->outcome_count + 1) * sizeof outcome);
    if (grown) {
        own->outcomes = grown;
        grown[own->outcome_count++] = outcome;
    }
    SDL_UnlockSpinlock(&layer.own.async_lock);
    return grown;
}

bool our_SDL_GetAsyncIOResult(SDL_AsyncIOQueue *queue, SDL_AsyncIOOutcome *outcome)
{
    async_handle *own = (async_handle *)queue;
    SDL_LockSpinlock(&layer.own.async_lock);
    const bool has_one = outcome && own->outcome_count > 0;
    if (has_one) {
        *outcome = own->outcomes[0];
        SDL_memmove(own->outcomes, own->outcomes + 1, --own->outcome_count * sizeof *outcome);
    }
    SDL_UnlockSpinlock(&layer.own.async_lock);
    return has_one;
}

void our_SDL_SignalAsyncIOQueue(SDL_AsyncIOQueue *queue)
{
    SDL_LockSpinlock(&layer.own.async_lock);
    ((async_handle *)queue)->signal_count++;
    SDL_UnlockSpinlock(&layer.own.async_lock);
}

typedef struct queue_wait {
    const volatile async_handle *queue;
    uint64_t signal_count;
} queue_wait;

static bool is_over(const thread_wait *wait)
{
    const queue_wait *self = wait->object;
    return self->queue->outcome_count > 0 || self->queue->signal_count != self->signal_count;
}

bool our_SDL_WaitAsyncIOResult(SDL_AsyncIOQueue *queue, SDL_AsyncIOOutcome *outcome,
                               Sint32 timeout_ms)
{
    queue_wait waiting = {(async_handle *)queue, ((async_handle *)queue)->signal_count};
    thread_wait wait = {"asynchronous I/O", &waiting, .test = is_over};
    if (layer_takes_turn() && !is_over(&wait)) {
        layer.threads->wait(&wait, threads_deadline_us(timeout_ms));
    } else {
        for (int64_t waited_ms = 0; !is_over(&wait) && waited_ms != timeout_ms; waited_ms++)
            SDL_Delay(FREE_WAIT_STEP_MS);
    }
    return our_SDL_GetAsyncIOResult(queue, outcome);
}

/* ---- Files ---- */

SDL_AsyncIO *our_SDL_AsyncIOFromFile(const char *path, const char *mode)
{
    static const char *const modes[] = {"r", "w", "r+", "w+"};
    bool is_known = false;
    for (size_t i = 0; mode && i < SDL_arraysize(modes); i++)
        is_known |= SDL_strcmp(mode, modes[i]) == 0;
    if (!is_known) {
        SDL_SetError("Unsupported file mode");
        return NULL;
    }
    layer_enter_game();
    SDL_IOStream *file = SDL_IOFromFile(path, mode);
    layer_leave_game();
    SDL_AsyncIO *handle = file ? add_handle(file) : NULL;
    if (file && !handle)
        SDL_CloseIO(file);
    return handle;
}

Sint64 our_SDL_GetAsyncIOSize(SDL_AsyncIO *handle)
{
    return SDL_GetIOSize(((async_handle *)handle)->file);
}

/* A read that meets the end of the file is complete. */
static bool transfer(SDL_AsyncIOQueue *queue, SDL_AsyncIOOutcome task)
{
    if (!task.buffer || !async_io_owns(queue))
        return SDL_InvalidParamError(task.buffer ? "queue" : "ptr");
    SDL_IOStream *file = ((async_handle *)task.asyncio)->file;
    layer_enter_game();
    bool is_done = SDL_SeekIO(file, (Sint64)task.offset, SDL_IO_SEEK_SET) >= 0;
    if (is_done && task.type == SDL_ASYNCIO_TASK_READ) {
        task.bytes_transferred = SDL_ReadIO(file, task.buffer, task.bytes_requested);
        is_done = SDL_GetIOStatus(file) != SDL_IO_STATUS_ERROR;
    } else if (is_done) {
        task.bytes_transferred = SDL_WriteIO(file, task.buffer, task.bytes_requested);
        is_done = task.bytes_transferred == task.bytes_requested;
    }
    layer_leave_game();
    task.result = is_done ? SDL_ASYNCIO_COMPLETE : SDL_ASYNCIO_FAILURE;
    return add_outcome(queue, task);
}

bool our_SDL_ReadAsyncIO(SDL_AsyncIO *handle, void *buffer, Uint64 offset, Uint64 size,
                         SDL_AsyncIOQueue *queue, void *user)
{
    return transfer(queue, (SDL_AsyncIOOutcome){handle, SDL_ASYNCIO_TASK_READ, .buffer = buffer,
                                                .offset = offset, .bytes_requested = size,
                                                .userdata = user});
}

bool our_SDL_WriteAsyncIO(SDL_AsyncIO *handle, void *buffer, Uint64 offset, Uint64 size,
                          SDL_AsyncIOQueue *queue, void *user)
{
    return transfer(queue, (SDL_AsyncIOOutcome){handle, SDL_ASYNCIO_TASK_WRITE, .buffer = buffer,
                                                .offset = offset, .bytes_requested = size,
                                                .userdata = user});
}

bool our_SDL_CloseAsyncIO(SDL_AsyncIO *handle, bool flushes, SDL_AsyncIOQueue *queue, void *user)
{
    if (!async_io_owns(queue))
        return SDL_InvalidParamError("queue");
    SDL_IOStream *file = ((async_handle *)handle)->file;
    layer_enter_game();
    const bool is_flushed = !flushes || SDL_FlushIO(file);
    const bool is_done = SDL_CloseIO(file) && is_flushed;
    layer_leave_game();
    const bool is_queued = add_outcome(
        queue, (SDL_AsyncIOOutcome){handle, SDL_ASYNCIO_TASK_CLOSE,
                                    is_done ? SDL_ASYNCIO_COMPLETE : SDL_ASYNCIO_FAILURE,
                                    .userdata = user});
    remove_handle((async_handle *)handle);
    return is_queued;
}

bool our_SDL_LoadFileAsync(const char *path, SDL_AsyncIOQueue *queue, void *user)
{
    size_t size = 0;
    layer_enter_game();
    void *contents = SDL_LoadFile(path, &size);
    layer_leave_game();
    const SDL_AsyncIOOutcome outcome = {
        NULL, SDL_ASYNCIO_TASK_READ, SDL_ASYNCIO_COMPLETE, contents, 0, size, size, user};
    if (contents && add_outcome(queue, outcome))
        return true;
    SDL_free(contents);
    return false;
}
