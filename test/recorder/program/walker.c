/* A program with its own loop and without SDL, for tests. Its arguments say what else it does:
 *
 *     FRAME:DEED[=PATH]     does one of the deeds below in that frame
 *     keep=N                keeps its last N runs
 *     stubborn              ignores quit events
 *     own-handler           has a handler for SIGSEGV from before rp_open()
 *     late-handler          has the same from after rp_open()
 *     no-signals            asks for no signal handlers
 *     fade                  has an exit handler that delays
 *     trace                 prints each frame's number
 *
 * Its device is the file that $WALKER_KEYS names, where each line is the name of a key to tap. */
#include <reprise/reprise.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 16, FRAME_MS = 2, FADE_MS = 300, DAWDLE_US = 20000, LINE_SIZE = 256, OWN_STATUS = 7 };

typedef struct walker {
    rp_system *system;
    FILE *device;
    int32_t *x; /* on the heap, to be freed before exit() */
    uint32_t pixels[SIDE][SIDE];
    bool running;
} walker;

static void gather(void *user, rp_system *system)
{
    const walker *self = user;
    char line[LINE_SIZE];
    if (!self->device)
        return;
    clearerr(self->device);
    while (fgets(line, sizeof line, self->device)) {
        line[strcspn(line, "\n")] = '\0';
        rp_push(system, &(rp_event){RP_EVENT_KEY_DOWN, .code = rp_key_from_name(line)});
        rp_push(system, &(rp_event){RP_EVENT_KEY_UP, .code = rp_key_from_name(line)});
    }
}

static void describe(void *user, rp_state *state)
{
    const walker *self = user;
    if (!self->x)
        abort();
    rp_state_i32(state, "x", self->x);
}

static void read_file(walker *self, const char *path)
{
    char line[LINE_SIZE] = "(absent)";
    FILE *file = fopen(rp_path(self->system, path), "r");
    if (file) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    printf("read '%s'\n", line);
    *self->x += (int32_t)strlen(line);
}

static void put_file(const walker *self, const char *path, const char *mode)
{
    FILE *file = fopen(rp_path(self->system, path), mode);
    if (file) {
        fprintf(file, "<%s>", mode);
        fclose(file);
    }
}

static void fork_and(void (*end)(int), int argument)
{
    fflush(NULL);
    if (fork() == 0)
        end(argument);
    wait(NULL);
}

static void die_of(int signal_number)
{
    signal(SIGABRT, SIG_DFL);
    raise(signal_number);
    _exit(0);
}

static bool is(const char *deed, const char *name)
{
    return strncmp(deed, name, strlen(name)) == 0;
}

static void leave(walker *self, const char *deed)
{
    if (is(deed, "exit-if-late")) {
        if (rp_now_us(self->system) >= DAWDLE_US)
            exit(OWN_STATUS);
    } else if (is(deed, "exit")) {
        free(self->x);
        self->x = NULL;
        exit(OWN_STATUS);
    } else if (is(deed, "crash")) {
        raise(SIGSEGV);
    } else if (is(deed, "die")) {
        raise(SIGKILL);
    } else if (is(deed, "hang")) {
        printf("hanging\n");
        for (;;)
            pause();
    } else if (is(deed, "close")) {
        rp_close(self->system, NULL);
        _exit(OWN_STATUS);
    } else if (is(deed, "fatal")) {
        printf("please send %s\n", rp_crashed(self->system));
        exit(OWN_STATUS);
    } else if (is(deed, "quit")) {
        self->running = false;
    }
}

static void act(walker *self, const char *deed)
{
    const char *equals = strchr(deed, '=');
    const char *path = equals ? equals + 1 : "";
    if (is(deed, "read"))
        read_file(self, path);
    else if (is(deed, "write") || is(deed, "append"))
        put_file(self, path, is(deed, "write") ? "w" : "a");
    else if (is(deed, "chdir") && chdir(path) != 0)
        abort();
    else if (is(deed, "child-exits"))
        fork_and(exit, 0);
    else if (is(deed, "child-crashes"))
        fork_and(die_of, SIGILL);
    else if (is(deed, "dawdle"))
        usleep(DAWDLE_US);
    else if (is(deed, "stumble"))
        ++*self->x;
    else if (is(deed, "mark"))
        rp_mark(self->system, path);
    else if (is(deed, "exclude"))
        rp_exclude(self->system, 0, SIDE - 1, SIDE, 1);
    else if (is(deed, "hide"))
        rp_exclude(self->system, 0, 0, SIDE, SIDE);
    else if (is(deed, "send-quit"))
        rp_push(self->system, &(rp_event){.type = RP_EVENT_QUIT});
    else if (is(deed, "scribble"))
        self->pixels[SIDE - 1][0] = (uint32_t)getpid();
    else
        leave(self, deed);
}

/* What follows the word in an argument, or NULL. */
static const char *option(char **argv, const char *word)
{
    for (argv++; *argv; argv++) {
        if (is(*argv, word))
            return *argv + strlen(word);
    }
    return NULL;
}

static void run_frame(walker *self, char **argv, long frame)
{
    for (rp_event event; rp_poll(self->system, &event);) {
        *self->x += event.type == RP_EVENT_KEY_DOWN && event.code == RP_KEY_RIGHT;
        self->running &= event.type != RP_EVENT_QUIT || option(argv, "stubborn");
    }
    for (char **argument = argv + 1; *argument; argument++) {
        char *deed;
        if (strtol(*argument, &deed, 10) == frame && *deed == ':')
            act(self, deed + 1);
    }
    if (option(argv, "trace"))
        printf("frame %ld%s\n", frame, rp_mode(self->system) & RP_MODE_SEEKING ? " unseen" : "");
    rp_delay_ms(self->system, FRAME_MS);
    self->pixels[0][*self->x % SIDE] = (uint32_t)frame;
    rp_present(self->system, &(rp_frame){self->pixels, SIDE, SIDE, .format = RP_PIXEL_XRGB8888});
}

static walker the_walker = {.running = true};

static void fade(void)
{
    rp_delay_ms(the_walker.system, FADE_MS);
}

static void own_handler(int signal_number)
{
    static const char message[] = "own handler\n";
    _exit(write(STDOUT_FILENO, message, sizeof message - 1) > 0 ? OWN_STATUS : signal_number);
}

int main(int argc, char **argv)
{
    walker *self = &the_walker;
    const char *keys = getenv("WALKER_KEYS");
    const char *keep = option(argv, "keep=");
    setvbuf(stdout, NULL, _IOLBF, 0);
    signal(SIGSEGV, option(argv, "own-handler") ? own_handler : SIG_DFL);
    self->device = keys ? fopen(keys, "r") : NULL;

    rp_error error;
    self->system = rp_open(&(rp_setup){RP_SETUP_HEAD, .name = "walker", .home = getenv("HOME"),
                                       .handle_signals = !option(argv, "no-signals"), .user = self,
                                       .gather = gather,
                                       .keep_runs = keep ? (uint32_t)strtoul(keep, NULL, 10) : 0},
                           &argc, argv, &error);
    if (!self->system) {
        fprintf(stderr, "walker: %s\n", error.message);
        return (int)error.status;
    }
    for (int i = 1; i < argc; i++)
        printf("argument %s\n", argv[i]);

    if (option(argv, "late-handler"))
        signal(SIGSEGV, own_handler);
    if (option(argv, "fade"))
        atexit(fade);
    self->x = calloc(1, sizeof *self->x);
    rp_describe(self->system, describe, self);
    for (long frame = 0; self->x && self->running; frame++)
        run_frame(self, argv, frame);
    const rp_status status = rp_close(self->system, NULL);
    free(self->x);
    return (int)status;
}
