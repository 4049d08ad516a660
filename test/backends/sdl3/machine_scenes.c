/* Scenes about time, random numbers, threads and files. */
#include "test/backends/sdl3/game.h"

static Uint64 slow_down(void *user, SDL_TimerID id, Uint64 interval_ns)
{
    show("timer %s at %d ns", id == *(SDL_TimerID *)user ? "with its id" : "without",
         (int)SDL_GetTicksNS());
    return interval_ns < 1000000 ? 2 * interval_ns : 0;
}

static void use_clocks(void)
{
    static SDL_TimerID id;
    SDL_Time date;
    SDL_DelayNS(1500);
    show("%d ns", (int)SDL_GetTicksNS());
    id = SDL_AddTimerNS(300000, slow_down, &id);
    SDL_DelayPrecise(4998000);
    SDL_GetCurrentTime(&date);
    show("%d ms, at %lld", (int)SDL_GetTicks(), (long long)date);
    show("removed: %d", SDL_RemoveTimer(id));
}

static void draw_numbers(void)
{
    show("unseeded %u", (unsigned)SDL_rand_bits());
    SDL_srand(0);
    show("from the clock %d", (int)SDL_rand(1000000));
    SDL_srand(7);
    Uint64 state = 7;
    show("from 7 as in SDL: %d", SDL_randf() == SDL_randf_r(&state));
}

/* ---- Threads ---- */

static SDL_RWLock *shared;
static SDL_InitState once;

static void say_where(void *user)
{
    show("%s on the main thread: %d, at %d", (const char *)user, SDL_IsMainThread(),
         (int)SDL_GetTicks());
}

static int work(void *user)
{
    (void)user;
    SDL_LockRWLockForReading(shared);
    show("reads at %d", (int)SDL_GetTicks());
    SDL_UnlockRWLock(shared);
    const bool is_first = SDL_ShouldInit(&once);
    show("is first: %d, at %d", is_first, (int)SDL_GetTicks());
    SDL_RunOnMainThread(say_where, "posted", false);
    SDL_RunOnMainThread(say_where, "awaited", true);
    show("goes on");
    return 42;
}

static void use_threads(void)
{
    const SDL_PropertiesID properties = SDL_CreateProperties();
    shared = SDL_CreateRWLock();
    SDL_LockRWLockForWriting(shared);
    SDL_ShouldInit(&once);
    SDL_SetPointerProperty(properties, SDL_PROP_THREAD_CREATE_ENTRY_FUNCTION_POINTER, (void *)work);
    SDL_Thread *thread = SDL_CreateThreadWithProperties(properties);
    SDL_Delay(5);
    SDL_UnlockRWLock(shared);
    SDL_Delay(5);
    SDL_SetInitialized(&once, true);
    SDL_Delay(5);
    SDL_PumpEvents();
    while (SDL_GetThreadState(thread) != SDL_THREAD_COMPLETE)
        continue;
    int status;
    SDL_WaitThread(thread, &status);
    show("ended with %d", status);
    SDL_DestroyRWLock(shared);
}

static int call_in_vain(void *user)
{
    show("called: %d", SDL_RunOnMainThread(say_where, user, true));
    return 0;
}

static void say_when(void *user, void *value)
{
    (void)user;
    show("%s at %d", (const char *)value, (int)SDL_GetTicks());
}

static void stop_with_work_left(void)
{
    SDL_Thread *thread = SDL_CreateThread(call_in_vain, "caller", "too late");
    SDL_Texture *texture = SDL_CreateTexture(renderer, 0, SDL_TEXTUREACCESS_STATIC, 1, 1);
    SDL_SetPointerPropertyWithCleanup(SDL_GetTextureProperties(texture), "own", "freed", say_when,
                                      NULL);
    SDL_SetClipboardText("text");
    SDL_Delay(5000);
    SDL_DestroyTexture(texture);
    SDL_Quit();
    renderer = NULL;
    SDL_WaitThread(thread, NULL);
    SDL_Init(SDL_INIT_VIDEO);
    show("text: %d", SDL_HasClipboardText());
}

/* ---- Files ---- */

static void count_in_storage(void)
{
    SDL_Storage *storage = SDL_OpenUserStorage("maker", "game", 0);
    Uint64 size = 0;
    char count = '0';
    if (SDL_StorageReady(storage) && SDL_GetStorageFileSize(storage, "count", &size))
        SDL_ReadStorageFile(storage, "count", &count, size);
    count++;
    show("run %c, saved: %d", count, SDL_WriteStorageFile(storage, "count", &count, 1));
    SDL_CloseStorage(storage);
}

/* SDL itself may finish two tasks in either order, so each is waited for. */
static void show_outcome(SDL_AsyncIOQueue *queue)
{
    SDL_AsyncIOOutcome done;
    while (!SDL_WaitAsyncIOResult(queue, &done, -1))
        continue;
    show("%s: task %d gave %d, %d of %d bytes at %d: %.*s", (const char *)done.userdata, done.type,
         done.result, (int)done.bytes_transferred, (int)done.bytes_requested, (int)done.offset,
         (int)done.bytes_transferred, done.buffer ? (const char *)done.buffer : "");
    if (!done.asyncio)
        SDL_free(done.buffer);
}

static void use_async_io(void)
{
    SDL_AsyncIOQueue *queue = SDL_CreateAsyncIOQueue();
    SDL_AsyncIOOutcome none;
    char part[4];
    show("missing: %d", SDL_LoadFileAsync("missing", queue, NULL));
    show("mode: %d", SDL_AsyncIOFromFile("level", "a") != NULL);
    SDL_LoadFileAsync("level", queue, "load");
    show_outcome(queue);

    SDL_AsyncIO *file = SDL_AsyncIOFromFile("level", "r+");
    show("size %d", (int)SDL_GetAsyncIOSize(file));
    SDL_ReadAsyncIO(file, part, 2, sizeof part, queue, "read");
    show_outcome(queue);
    SDL_WriteAsyncIO(file, "new", 0, 3, queue, "write");
    show_outcome(queue);
    SDL_CloseAsyncIO(file, false, queue, "close");
    show_outcome(queue);
    show("more: %d", SDL_GetAsyncIOResult(queue, &none) || SDL_WaitAsyncIOResult(queue, &none, 5));
    SDL_DestroyAsyncIOQueue(queue);
}

static int wait_for_outcome(void *queue)
{
    SDL_AsyncIOOutcome none;
    for (int timeout_ms = 3; timeout_ms >= -1; timeout_ms -= 4) {
        const bool has_one = SDL_WaitAsyncIOResult(queue, &none, timeout_ms);
        show("got %d at %d", has_one, (int)SDL_GetTicks());
    }
    return 0;
}

static void signal_queue(void)
{
    SDL_AsyncIOQueue *queue = SDL_CreateAsyncIOQueue();
    SDL_Thread *thread = SDL_CreateThread(wait_for_outcome, "loader", queue);
    SDL_Delay(7);
    SDL_SignalAsyncIOQueue(queue);
    SDL_WaitThread(thread, NULL);
    SDL_DestroyAsyncIOQueue(queue);
}

const scene machine_scenes[] = {
    {"stop", stop_with_work_left}, {"clocks", use_clocks},
    {"random", draw_numbers},      {"threads", use_threads},
    {"storage", count_in_storage}, {"async", use_async_io},
    {"signal", signal_queue},      {0},
};
