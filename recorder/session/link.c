/* Frames the messages between a child and its parent. */
#include "recorder/session/link.h"

#include "common/os/file.h"
#include "common/os/shared_memory.h"
#include "common/state.h"

parent_link link_open(const link_options *options)
{
    parent_link link = {.descriptor = -1};
    if (options->report_descriptor.given)
        link.descriptor = (int)options->report_descriptor.value;
    if (options->progress_descriptor.given) {
        link.progress = os_map((int)options->progress_descriptor.value, sizeof *link.progress);
        os_lock((int)options->progress_descriptor.value);
    }
    link_send(&link, LINK_HELLO, &(buffer){0});
    return link;
}

void link_close(parent_link *link)
{
    os_unmap(link->progress, sizeof *link->progress);
    *link = (parent_link){.descriptor = -1};
}

/* The stack is the parent's to ask for, and too large to copy. Every copy starts as a replay. */
bool link_copy_progress(const parent_link *link, int descriptor)
{
    link_progress *copy = os_map(descriptor, sizeof *copy);
    if (!copy)
        return false;
    memcpy(copy, link->progress, offsetof(link_progress, stack));
    copy->is_live = false;
    copy->stack.takes_requests = true;
    copy->answer_end = link->progress->answer_end;
    os_unmap(copy, sizeof *copy);
    return true;
}

bool link_send(const parent_link *link, uint8_t type, const buffer *payload)
{
    if (!link_is_open(link) || payload->failed)
        return false;
    buffer head = {0};
    put_u8(&head, LINK_VERSION);
    put_u8(&head, type);
    put_u64(&head, payload->size);
    const bool is_sent = !head.failed &&
                         os_try_write(link->descriptor, head.data, head.size) == 0 &&
                         os_try_write(link->descriptor, payload->data, payload->size) == 0;
    buffer_clear(&head);
    return is_sent;
}

void link_send_verdict(const parent_link *link, link_message type, const verdict *judged)
{
    if (!link_is_open(link))
        return;
    verdict visited = *judged;
    buffer payload = {0};
    rp_error error;
    if (state_encode(verdict_visit, &visited, &payload, &error))
        link_send(link, (uint8_t)type, &payload);
    buffer_clear(&payload);
}

bool link_take_message(cursor *received, uint8_t *version, uint8_t *type, rp_bytes *payload)
{
    cursor in = *received;
    *version = take_u8(&in);
    *type = take_u8(&in);
    *payload = take_bytes(&in, take_u64(&in));
    if (!in.failed)
        *received = in;
    return !in.failed;
}
