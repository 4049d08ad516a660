/* `game CALL`: makes a call that reaches outside the recording, says whether it has worked, and
 * shows a frame. Its sockets talk only to each other, and it opens no real device. */
#include <SDL.h>
#include <alsa/asoundlib.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/socket.h>

enum { SIDE = 32 };

static struct sockaddr_in address = {.sin_family = AF_INET};
static socklen_t address_size = sizeof address;

/* A socket on a free port of the loopback device, whose address is then in `address`. */
static int open_port(int type)
{
    const int port = socket(AF_INET, type, 0);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const bool is_open = bind(port, (struct sockaddr *)&address, address_size) == 0 &&
                         getsockname(port, (struct sockaddr *)&address, &address_size) == 0;
    if (!is_open)
        exit(EXIT_FAILURE);
    return port;
}

static bool has_received(int port)
{
    char letter;
    return recv(port, &letter, 1, 0) == 1 && letter == 'x';
}

static bool call_connect(void)
{
    return listen(open_port(SOCK_STREAM), 1) == 0 &&
           connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, address_size) == 0;
}

static bool call_sendto(void)
{
    const int port = open_port(SOCK_DGRAM);
    return sendto(port, "x", 1, 0, (struct sockaddr *)&address, address_size) == 1 &&
           has_received(port);
}

static bool call_sendmsg(void)
{
    const int port = open_port(SOCK_DGRAM);
    struct iovec part = {"x", 1};
    const struct msghdr message = {&address, address_size, .msg_iov = &part, .msg_iovlen = 1};
    return sendmsg(port, &message, 0) == 1 && has_received(port);
}

/* The first socket stands for another process, which has the port and must get nothing. */
static bool use_taken_port(void)
{
    const int other = open_port(SOCK_DGRAM | SOCK_NONBLOCK);
    const in_port_t asked = address.sin_port;
    const int own = open_port(SOCK_DGRAM | SOCK_NONBLOCK);
    struct sockaddr_in sender = {0};
    socklen_t size = sizeof sender;
    char letter;
    return address.sin_port == asked &&
           sendto(own, "x", 1, 0, (struct sockaddr *)&address, address_size) == 1 &&
           !has_received(other) &&
           recvfrom(own, &letter, 1, 0, (struct sockaddr *)&sender, &size) == 1 &&
           sender.sin_port == asked;
}

static bool use_local_sockets(void)
{
    int ends[2];
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) == 0 &&
           sendto(ends[0], "x", 1, 0, NULL, 0) == 1 && has_received(ends[1]);
}

static bool call_timer_create(void)
{
    timer_t timer;
    struct sigevent event = {.sigev_notify = SIGEV_NONE};
    return timer_create(CLOCK_MONOTONIC, &event, &timer) == 0 && timer_delete(timer) == 0;
}

static bool call_snd_pcm_open(void)
{
    snd_pcm_t *device;
    return snd_pcm_open(&device, "null", SND_PCM_STREAM_PLAYBACK, 0) == 0;
}

static bool call_snd_seq_open(void)
{
    snd_seq_t *device;
    return snd_seq_open(&device, "missing", SND_SEQ_OPEN_OUTPUT, 0) == -ENOENT;
}

static bool call_snd_rawmidi_open(void)
{
    snd_rawmidi_t *device;
    return snd_rawmidi_open(NULL, &device, "missing", 0) == -ENOENT;
}

/* Without a display there is no Vulkan to be had. */
static bool ask_for_vulkan(void)
{
    SDL_DestroyWindow(SDL_CreateWindow("game", 0, 0, SIDE, SIDE, SDL_WINDOW_VULKAN));
    return true;
}

static const struct {
    const char *name;
    bool (*make)(void);
} calls[] = {{"connect", call_connect},
             {"sendto", call_sendto},
             {"sendmsg", call_sendmsg},
             {"local", use_local_sockets},
             {"timer_create", call_timer_create},
             {"snd_pcm_open", call_snd_pcm_open},
             {"snd_seq_open", call_snd_seq_open},
             {"snd_rawmidi_open", call_snd_rawmidi_open},
             {"SDL_CreateWindow", ask_for_vulkan},
             {"taken", use_taken_port}};

int main(int argc, char **argv)
{
    SDL_Init(SDL_INIT_VIDEO);
    for (size_t i = 0; argc == 2 && i < SDL_arraysize(calls); i++) {
        if (strcmp(calls[i].name, argv[1]) == 0)
            fprintf(stderr, "> %s\n", calls[i].make() ? "worked" : "failed");
    }
    SDL_Window *window = SDL_CreateWindow("game", 0, 0, SIDE, SIDE, 0);
    SDL_GetWindowSurface(window);
    SDL_UpdateWindowSurface(window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
