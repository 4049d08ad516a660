// The waits of C++, with the time at which each ends. One thread is started before main().
#include "test/support/either_sdl.h"

#include <barrier>
#include <condition_variable>
#include <future>
#include <latch>
#include <semaphore>
#include <shared_mutex>
#include <thread>

using namespace std::chrono_literals;
using std::this_thread::sleep_for;

static void say(const char *what, int value = 1)
{
    fprintf(stderr, "> %u %s %d\n", SDL_GetTicks(), what, value);
}

static std::promise<int> go;
static std::future<int> early = std::async(std::launch::async, [] {
    const int value = go.get_future().get();
    sleep_for(30ms);
    return value + 1;
});

static void futures()
{
    go.set_value(6);
    say("future", early.wait_for(10ms) == std::future_status::timeout);
    say("date",
        early.wait_until(std::chrono::system_clock::now() + 10ms) == std::future_status::timeout);
    say("value", early.get());
}

static void locks()
{
    std::timed_mutex timed;
    std::shared_timed_mutex shared;
    std::jthread holder([&] {
        const std::scoped_lock both(timed, shared);
        sleep_for(30ms);
    });
    std::this_thread::yield();
    say("timed", timed.try_lock_for(10ms));
    say("shared", shared.try_lock_shared_for(10ms));
    const std::shared_lock reading(shared);
    say("reading");
}

static void signals()
{
    std::mutex mutex;
    std::condition_variable changed;
    std::atomic<int> value = 0;
    std::binary_semaphore token(0);
    std::latch ready(1);
    std::barrier both(2);
    std::jthread other([&] {
        sleep_for(20ms);
        changed.notify_one();
        sleep_for(10ms);
        value = 5;
        value.notify_all();
        sleep_for(10ms);
        token.release();
        sleep_for(10ms);
        ready.count_down();
        sleep_for(10ms);
        both.arrive_and_wait();
    });
    std::unique_lock lock(mutex);
    say("condition", changed.wait_for(lock, 10ms) == std::cv_status::timeout);
    changed.wait(lock);
    say("woken");
    value.wait(0);
    say("atomic", value);
    token.acquire();
    say("semaphore");
    ready.wait();
    say("latch");
    both.arrive_and_wait();
    say("barrier");
}

struct slow {
    slow()
    {
        sleep_for(10ms);
    }
    ~slow()
    {
        say("destroyed");
    }
};

static void use_statics()
{
    static const int made_once = (sleep_for(10ms), 3);
    thread_local const slow own;
    say("static", made_once);
}

int main()
{
    SDL_Init(SDL_INIT_VIDEO);
    futures();
    locks();
    signals();
    const std::jthread first(use_statics), second(use_statics);
    say("cores", static_cast<int>(std::thread::hardware_concurrency()));
}
