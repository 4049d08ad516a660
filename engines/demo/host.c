/* A socket and a file, in POSIX. */
#include "engines/demo/host.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { SEND_PATIENCE_S = 10 };

int host_connect(uint16_t port, int *connection)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const struct timeval patience = {.tv_sec = SEND_PATIENCE_S};
    *connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (*connection < 0)
        return errno;
    setsockopt(*connection, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(*connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(*connection, (const struct sockaddr *)&address, sizeof address) == 0)
        return 0;
    const int cause = errno;
    close(*connection);
    return cause;
}

void host_disconnect(int connection)
{
    close(connection);
}

bool host_send(int connection, const void *data, size_t size)
{
    return send(connection, data, size, MSG_NOSIGNAL) == (ssize_t)size;
}

int32_t host_receive(int connection, void *data, size_t capacity, int32_t patience_ms)
{
    if (poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, patience_ms) <= 0)
        return 0;
    const ssize_t count = recv(connection, data, capacity, 0);
    return count > 0 ? (int32_t)count : -1;
}

int host_replace_file(const char *path, const void *data, size_t size)
{
    char *draft;
    if (asprintf(&draft, "%s.draft", path) < 0)
        return ENOMEM;
    FILE *file = fopen(draft, "wb");
    const bool written = file && fwrite(data, 1, size, file) == size;
    const bool replaced = file && fclose(file) == 0 && written && rename(draft, path) == 0;
    const int cause = replaced ? 0 : errno;
    if (file && !replaced)
        remove(draft);
    free(draft);
    return cause;
}
