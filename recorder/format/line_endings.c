/* Looks for the traces that a conversion of line endings leaves in Ogg pages. */
#include "recorder/format/line_endings.h"

#include "recorder/format/record.h"

#include <ogg/ogg.h>

#define PAGE_SIGNATURE "OggS"

/* The layout of a page, from RFC 3533. */
enum {
    CHECKSUM_OFFSET = 22,
    CHECKSUM_SIZE = 4,
    SEGMENT_COUNT_OFFSET = 26,
    SEGMENT_TABLE_OFFSET = 27,
    MAX_PAGE_SIZE = SEGMENT_TABLE_OFFSET + 255 + 255 * 255
};

/* These keep the search short. A long page that has lost several CRs stays unexplained. */
enum { MAX_SEARCHED_PAGES = 8, MAX_TRIES_PER_PAGE = 2048, MAX_LOST_PER_PAGE = 64 };

/* Each stream starts with a packet of 10 bytes, and that size is an LF just before its text. */
bool line_endings_gained_cr(rp_bytes start)
{
    static const char trace[] = "\r\n" FORMAT_SIGNATURE;
    size_t count = 0;
    for (size_t i = 0; i + sizeof trace <= start.size; i++)
        count += memcmp(start.data + i, trace, sizeof trace) == 0;
    return count >= 2;
}

/* 0 where the bytes end before the header does. */
static size_t header_size(rp_bytes page)
{
    if (page.size < SEGMENT_TABLE_OFFSET)
        return 0;
    const size_t size = SEGMENT_TABLE_OFFSET + (size_t)page.data[SEGMENT_COUNT_OFFSET];
    return size <= page.size ? size : 0;
}

static size_t claimed_size(rp_bytes page)
{
    const size_t end = header_size(page);
    size_t size = end;
    for (size_t i = SEGMENT_TABLE_OFFSET; i < end; i++)
        size += page.data[i];
    return size;
}

/* Overwrites the checksum with the right one, since libogg has no other way to compute it. */
static bool is_sound(buffer *page)
{
    const rp_bytes bytes = buffer_bytes(page);
    if (page->failed || bytes.size == 0 || claimed_size(bytes) != bytes.size)
        return false;
    uint8_t stored[CHECKSUM_SIZE];
    memcpy(stored, page->data + CHECKSUM_OFFSET, sizeof stored);
    const size_t head = header_size(bytes);
    ogg_page_checksum_set(
        &(ogg_page){page->data, (long)head, page->data + head, (long)(bytes.size - head)});
    return memcmp(stored, page->data + CHECKSUM_OFFSET, sizeof stored) == 0;
}

typedef struct page_search {
    rp_bytes page;
    size_t places[MAX_LOST_PER_PAGE]; /* of the LFs that get a CR back */
    size_t tries_left;
    buffer restored;
} page_search;

static bool is_sound_with(page_search *self, size_t count)
{
    size_t copied = 0;
    buffer_rewind(&self->restored);
    for (size_t i = 0; i < count; i++) {
        put_bytes(&self->restored, self->page.data + copied, self->places[i] - copied);
        put_u8(&self->restored, '\r');
        copied = self->places[i];
    }
    put_bytes(&self->restored, self->page.data + copied, self->page.size - copied);
    return is_sound(&self->restored);
}

/* Tries each way to choose `wanted` LFs, of which the first `chosen` are fixed. */
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_LOST_PER_PAGE deep
static bool try_places(page_search *self, size_t chosen, size_t wanted)
{
    if (chosen == wanted)
        return is_sound_with(self, wanted);
    const size_t first = chosen > 0 ? self->places[chosen - 1] + 1 : 0;
    for (size_t place = first; place < self->page.size && self->tries_left > 0; place++) {
        if (self->page.data[place] != '\n')
            continue;
        self->tries_left--;
        self->places[chosen] = place;
        if (try_places(self, chosen + 1, wanted))
            return true;
    }
    return false;
}

/* One CR is tried whatever size the page claims, since its header may be what has lost it. */
static bool is_restored_by_crs(page_search *self)
{
    const size_t claimed = claimed_size(self->page);
    const size_t lost = claimed > self->page.size ? claimed - self->page.size : 0;
    self->tries_left = MAX_TRIES_PER_PAGE;
    return try_places(self, 0, 1) ||
           (lost > 1 && lost <= MAX_LOST_PER_PAGE && try_places(self, 0, lost));
}

/* A damaged page's own size cannot be trusted, so it ends where the next one starts. */
static rp_bytes take_page(cursor *pages)
{
    const uint8_t *next =
        memmem(pages->next + 1, pages->left - 1, PAGE_SIGNATURE, strlen(PAGE_SIGNATURE));
    return take_bytes(pages, next ? (size_t)(next - pages->next) : pages->left);
}

bool line_endings_lost_cr(rp_bytes pages)
{
    page_search search = {0};
    bool found = false;
    size_t searched = 0;
    for (cursor rest = cursor_over(pages);
         !found && rest.left > 0 && searched < MAX_SEARCHED_PAGES;) {
        search.page = take_page(&rest);
        if (search.page.size > MAX_PAGE_SIZE || is_sound_with(&search, 0))
            continue;
        searched++;
        found = is_restored_by_crs(&search);
    }
    buffer_clear(&search.restored);
    return found;
}
