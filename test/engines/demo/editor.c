/* Stands in for a Rocket editor. It listens on a free port of 127.0.0.1, which it prints on
 * standard error, and then joins one connection to its standard input and output until either
 * ends. The test speaks the protocol. */
#include <netinet/in.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

static bool relay(const struct pollfd *from, int to)
{
    char bytes[4096];
    if (!from->revents)
        return true;
    const ssize_t count = read(from->fd, bytes, sizeof bytes);
    return count > 0 && write(to, bytes, (size_t)count) == count;
}

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        perror("editor");
        return 1;
    }
    fprintf(stderr, "%d\n", ntohs(address.sin_port));

    struct pollfd ends[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                            {.fd = accept(listener, NULL, NULL), .events = POLLIN}};
    while (poll(ends, 2, -1) > 0 && relay(&ends[0], ends[1].fd) && relay(&ends[1], STDOUT_FILENO))
        continue;
    return 0;
}
