/* The game's loop and its ways of drawing. With `fatal`, it crashes at the keys Q, J and X in that
 * order. */
#include "test/runner/checkpoints/game.h"

#include <SDL_opengl.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SIDE = 32, FRAME_MS = 16, IDLE_MS = 600, RESTART_FRAME = 40 };

static uint32_t sum = 1;
static volatile SDL_Keycode last_key; /* to be watched */
static bool is_frozen;
static char **arguments;
static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_GLContext context;

void note(uint64_t value)
{
    sum = (uint32_t)((sum ^ value ^ value >> 32) * 2654435761U + 1);
    sum ^= sum >> 15;
}

uint32_t noted(void)
{
    return sum;
}

void freeze_picture(void)
{
    is_frozen = true;
}

void require(bool holds)
{
    if (holds)
        return;
    fprintf(stderr, "a call has failed: %s; %s\n", strerror(errno), SDL_GetError());
    abort();
}

static bool has(const char *name)
{
    bool is_found = false;
    for (char **argument = arguments + 1; *argument; argument++)
        is_found |= strcmp(*argument, name) == 0;
    return is_found;
}

static void call_parts(const part *parts, bool starts, uint32_t frame)
{
    for (; parts->name; parts++) {
        if (has(parts->name) && starts && parts->start)
            parts->start();
        else if (has(parts->name) && !starts && parts->frame)
            parts->frame(frame);
    }
}

static void open_picture(void)
{
    window = SDL_CreateWindow("game", 0, 0, SIDE, SIDE, has("opengl") ? SDL_WINDOW_OPENGL : 0);
    if (has("opengl"))
        context = SDL_GL_CreateContext(window);
    else
        renderer = SDL_CreateRenderer(window, -1, 0);
    require(context || renderer);
}

static void (*opengl(const char *name))(void)
{
    void (*function)(void);
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(&function, &address, sizeof function);
    return function;
}

#define GL(function) ((__typeof__(function) *)opengl(#function))

static void draw(void)
{
    const Uint8 red = (Uint8)sum, green = (Uint8)(sum >> 8), blue = (Uint8)(sum >> 16);
    if (context) {
        GL(glClear)(GL_COLOR_BUFFER_BIT);
        GL(glColor3ub)(red, green, blue);
        GL(glRectf)(-1, -1, (float)(sum >> 24) / 256, 1);
        SDL_GL_SwapWindow(window);
        return;
    }
    SDL_SetRenderDrawColor(renderer, red, green, blue, (Uint8)(sum >> 24));
    if (has("trails"))
        SDL_RenderDrawPoint(renderer, red % SIDE, green % SIDE);
    else
        SDL_RenderClear(renderer);
    if (has("still") && !is_frozen) {
        SDL_SetRenderDrawColor(renderer, (Uint8)last_key, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderFillRect(renderer, &(SDL_Rect){last_key % SIDE, 0, 1, 1});
    }
    SDL_RenderPresent(renderer);
}

static bool take_input(void)
{
    static const SDL_Keycode fatal[] = {SDLK_q, SDLK_j, SDLK_x};
    static size_t stage;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        if (event.type != SDL_KEYDOWN)
            continue;
        last_key = event.key.keysym.sym;
        note((uint64_t)last_key);
        if (has("fatal") && event.key.keysym.sym == fatal[stage] && ++stage == SDL_arraysize(fatal))
            abort();
        if (getenv("DIFFERS") && event.key.keysym.sym == fatal[stage] &&
            ++stage == SDL_arraysize(fatal))
            note(stage = 0);
        if (has("hangs") && event.key.keysym.sym == SDLK_x)
            for (volatile bool spins = true; spins;)
                continue;
    }
    return true;
}

static int play(void *unused)
{
    (void)unused;
    if (has("polls-early"))
        take_input();
    open_picture();
    for (uint32_t frame = 0; take_input(); frame++) {
        call_parts(file_parts, false, frame);
        call_parts(thread_parts, false, frame);
        note((uint64_t)rand() + SDL_GetTicks() + (uint64_t)getpid()); // NOLINT
        draw();
        SDL_Delay(has("idles") ? IDLE_MS : FRAME_MS);
        if (frame == RESTART_FRAME && has("restarts"))
            execl("/proc/self/exe", arguments[0], "saves", NULL);
    }
    SDL_DestroyRenderer(renderer);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    return 0;
}

int main(int argc, char **argv)
{
    (void)argc;
    arguments = argv;
    require(SDL_Init(SDL_INIT_EVERYTHING) == 0);
    call_parts(file_parts, true, 0);
    call_parts(thread_parts, true, 0);
    if (has("second-thread-draws"))
        SDL_WaitThread(SDL_CreateThread(play, "drawing", NULL), NULL);
    else
        play(NULL);
    SDL_Quit();
    return 0;
}
