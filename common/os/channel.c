/* A pair of Unix sockets for packets. */
#include "common/os/channel.h"

#include "common/units.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define MAX_MESSAGE_SIZE (16 * KIB)

typedef union control_data {
    char bytes[CMSG_SPACE(MAX_PASSED_DESCRIPTORS * sizeof(int))];
    size_t alignment;
} control_data;

bool channel_open(int ends[2], rp_error *error)
{
    return socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 ||
           error_from_errno(error, "a socket", "open", errno);
}

process_id channel_opener(int end)
{
    struct ucred opener = {0};
    getsockopt(end, SOL_SOCKET, SO_PEERCRED, &opener, &(socklen_t){sizeof opener});
    return opener.pid;
}

bool channel_send(int end, const buffer *message, const passed_descriptors *passed)
{
    control_data control = {{0}};
    struct iovec part = {message->data, message->size};
    struct msghdr whole = {.msg_iov = &part, .msg_iovlen = 1};
    if (passed && passed->count > 0) {
        const size_t size = passed->count * sizeof(int);
        whole.msg_control = control.bytes;
        whole.msg_controllen = CMSG_SPACE(size);
        struct cmsghdr *head = CMSG_FIRSTHDR(&whole);
        *head = (struct cmsghdr){CMSG_LEN(size), SOL_SOCKET, SCM_RIGHTS};
        memcpy(CMSG_DATA(head), passed->of, size);
    }
    return !message->failed && message->size <= MAX_MESSAGE_SIZE &&
           TEMP_FAILURE_RETRY(sendmsg(end, &whole, MSG_NOSIGNAL)) > 0;
}

bool channel_receive(int end, int patience_ms, buffer *message, passed_descriptors *passed)
{
    uint8_t bytes[MAX_MESSAGE_SIZE];
    control_data control;
    struct iovec part = {bytes, sizeof bytes};
    struct msghdr whole = {.msg_iov = &part,
                           .msg_iovlen = 1,
                           .msg_control = control.bytes,
                           .msg_controllen = sizeof control.bytes};
    passed->count = 0;
    if (TEMP_FAILURE_RETRY(poll(&(struct pollfd){end, .events = POLLIN}, 1, patience_ms)) <= 0)
        return false;
    const ssize_t size = recvmsg(end, &whole, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    const struct cmsghdr *head = size >= 0 ? CMSG_FIRSTHDR(&whole) : NULL;
    if (head && head->cmsg_type == SCM_RIGHTS) {
        passed->count = (head->cmsg_len - CMSG_LEN(0)) / sizeof(int);
        memcpy(passed->of, CMSG_DATA(head), passed->count * sizeof(int));
    }
    buffer_rewind(message);
    if (size > 0)
        put_bytes(message, bytes, (size_t)size);
    else
        passed_descriptors_close(passed);
    return size > 0;
}

void passed_descriptors_close(passed_descriptors *passed)
{
    while (passed->count > 0)
        close(passed->of[--passed->count]);
}
