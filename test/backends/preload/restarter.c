/* An SDL2 game that does what its arguments say, one after the other. What it learns is printed,
 * and colours the frames that follow.
 *
 *     frames=N       presents N frames, and shows the keys that it gets
 *     sound          plays a tone from now on
 *     wait=N         delays for N ms, and polls
 *     size=N         makes its window N by N
 *     renderer       reads a pixel back from a renderer, which the recording notes in a pin
 *     show=TEXT
 *     facts          shows SDL's ticks, the steady clock, its process id and some entropy
 *     set=NAME=TEXT  sets a variable, which get=NAME shows
 *     file=NAME      shows the first line of a file in its home, and changes it
 *     FUNCTION=PATH  replaces itself by that function of the exec family, and passes on the
 *                    arguments that are left; "self" is its own path
 *     helper=HOW     runs $HELPER by system, popen, spawn, stale-spawn or vfork, or plays on in a
 *                    copy of itself by fork; and waits for that
 *     leave=HOW      by _exit, _Exit, quick_exit, syscall or crash */
#include "test/support/show.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FRAME_MS = 10, SIDE = 32, LINE_SIZE = 512, DECIMAL = 10, RATE_HZ = 8000 };

static SDL_Window *window;
static char **rest; /* of the arguments, from the current one */
static char *first_variables[LINE_SIZE];

static bool is(const char *text, const char *word)
{
    return strcmp(text, word) == 0;
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, DECIMAL);
}

static void open_window(int side)
{
    if (window)
        return;
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO);
    window = SDL_CreateWindow("restarter", 0, 0, side, side, 0);
}

static void poll_keys(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN)
            show("key %s", SDL_GetKeyName(event.key.keysym.sym));
        if (event.type == SDL_QUIT)
            exit(EXIT_SUCCESS);
    }
}

static void present(int count)
{
    open_window(SIDE);
    for (int i = 0; i < count; i++) {
        poll_keys();
        SDL_FillRect(SDL_GetWindowSurface(window), NULL, shown_colour++);
        SDL_Delay(FRAME_MS);
        SDL_UpdateWindowSurface(window);
    }
}

static void try_renderer(void)
{
    open_window(SIDE);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    SDL_RenderClear(renderer);
    SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &(Uint32){0},
                         sizeof(Uint32));
    SDL_DestroyRenderer(renderer);
}

static void fill_sound(void *user, Uint8 *samples, int size)
{
    (void)user;
    memset(samples, (Uint8)shown_colour + 1, (size_t)size);
}

static void start_sound(void)
{
    open_window(SIDE);
    SDL_OpenAudio(
        &(SDL_AudioSpec){RATE_HZ, AUDIO_S16SYS, 1, .samples = SIDE, .callback = fill_sound}, NULL);
    SDL_PauseAudio(false);
}

static void show_facts(void)
{
    struct timespec now;
    unsigned entropy = 0;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (getentropy(&entropy, sizeof entropy) == 0)
        show("ticks %u clock %ld id %d entropy %u", window ? SDL_GetTicks() : 0,
             now.tv_nsec / 1000000, getpid(), entropy);
}

static void change_file(const char *name)
{
    char path[LINE_SIZE];
    char line[LINE_SIZE] = "";
    snprintf(path, sizeof path, "%s/%s", getenv("HOME"), name);
    FILE *file = fopen(path, "r+");
    if (!file)
        return;
    if (fgets(line, sizeof line, file))
        show("file %.*s", (int)strcspn(line, "\n"), line);
    rewind(file);
    fputc(line[0] + 1, file);
    fclose(file);
}

/* The list forms pass on two arguments, and those with variables pass none. */
static void replace_self(const char *function, const char *path)
{
    char *none[] = {NULL};
    path = is(path, "self") ? "/proc/self/exe" : path;
    if (is(function, "execv"))
        execv(path, rest);
    else if (is(function, "execvp"))
        execvp(path, rest);
    else if (is(function, "execve"))
        execve(path, rest, none);
    else if (is(function, "execvpe"))
        execvpe(path, rest, none);
    else if (is(function, "execveat"))
        execveat(AT_FDCWD, path, rest, none, 0);
    else if (is(function, "fexecve"))
        fexecve(open(path, O_RDONLY | O_CLOEXEC), rest, none);
    else if (is(function, "execl"))
        execl(path, rest[0], rest[1], rest[2], NULL);
    else if (is(function, "execlp"))
        execlp(path, rest[0], rest[1], rest[2], NULL);
    else if (is(function, "execle"))
        execle(path, rest[0], rest[1], rest[2], NULL, none);
    show("%s: %s", function, strerror(errno));
}

/* NOLINTBEGIN(cert-env33-c,clang-analyzer-security.insecureAPI.vfork): as games do */
static pid_t start_child(const char *how, char **shell)
{
    pid_t child = -1;
    if (is(how, "spawn") || is(how, "stale-spawn")) {
        posix_spawn(&child, shell[0], NULL, NULL, shell,
                    is(how, "spawn") ? environ : first_variables);
    } else if (is(how, "vfork") && (child = vfork()) == 0) {
        execv(shell[0], shell);
        _exit(EXIT_FAILURE);
    } else if (is(how, "fork") && (child = fork()) == 0) {
        present(2);
        _exit(EXIT_SUCCESS);
    }
    return child;
}

static void run_helper(const char *how)
{
    char *shell[] = {"/bin/sh", "-c", "eval \"$HELPER\"", NULL};
    int status = -1;
    if (is(how, "system")) {
        status = system(shell[2]);
    } else if (is(how, "popen")) {
        FILE *output = popen(shell[2], "r");
        while (output && fgetc(output) != EOF)
            continue;
        status = output ? pclose(output) : -1;
    } else {
        waitpid(start_child(how, shell), &status, 0);
    }
    show("helper %d", status);
}
/* NOLINTEND(cert-env33-c,clang-analyzer-security.insecureAPI.vfork) */

static void leave(const char *how)
{
    if (is(how, "_exit"))
        _exit(EXIT_SUCCESS);
    if (is(how, "_Exit"))
        _Exit(EXIT_SUCCESS);
    if (is(how, "quick_exit"))
        quick_exit(EXIT_SUCCESS);
    if (is(how, "syscall"))
        syscall(SYS_exit_group, EXIT_SUCCESS);
    abort();
}

static void obey(const char *word, char *value)
{
    if (is(word, "frames")) {
        present(number(value));
    } else if (is(word, "wait")) {
        SDL_Delay((Uint32)number(value));
        poll_keys();
    } else if (is(word, "size")) {
        open_window(number(value));
    } else if (is(word, "renderer")) {
        try_renderer();
    } else if (is(word, "sound")) {
        start_sound();
    } else if (is(word, "show")) {
        show("%s", value);
    } else if (is(word, "set")) {
        putenv(value);
    } else if (is(word, "get")) {
        show("%s", getenv(value) ? getenv(value) : "unset");
    } else if (is(word, "facts")) {
        show_facts();
    } else if (is(word, "file")) {
        change_file(value);
    } else if (is(word, "helper")) {
        run_helper(value);
    } else if (is(word, "leave")) {
        leave(value);
    } else {
        replace_self(word, value);
    }
}

int main(int argc, char **argv)
{
    for (size_t i = 0; environ[i] && i + 1 < SDL_arraysize(first_variables); i++)
        first_variables[i] = environ[i];
    for (rest = argv + 1; rest < argv + argc; rest++) {
        char word[LINE_SIZE];
        const size_t length = strcspn(*rest, "=");
        snprintf(word, sizeof word, "%.*s", (int)length, *rest);
        obey(word, *rest + length + ((*rest)[length] == '='));
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
