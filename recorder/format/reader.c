/* Takes Ogg pages apart into records, and notices whatever is missing or out of place. */
#include "recorder/format/reader.h"

#include "common/os/file.h"
#include "common/text.h"
#include "recorder/format/line_endings.h"

#include <errno.h>
#include <inttypes.h>
#include <ogg/ogg.h>
#include <stdlib.h>
#include <zstd.h>

#define DIAGNOSED_SIZE (1 * MIB) /* from the first damaged page on */

enum { READ_SIZE = 16384, ALL_STREAMS = (1 << STREAM_COUNT) - 1 };

typedef struct stream_reader {
    ogg_stream_state ogg;
    uint64_t packet_offset;
    bool gap;
    bool on_second_page; /* so only the signature can be missing before it */
} stream_reader;

struct reader {
    const medium *from;
    ogg_sync_state sync;
    uint64_t fed_offset;  /* of the next byte for libogg */
    uint64_t next_offset; /* of the next page */
    uint64_t page_offset; /* of the last page */
    bool searching;       /* after a jump or damage, bytes before the next page are not reported */

    stream_reader streams[STREAM_COUNT];
    stream_number current;  /* of the last page */
    uint32_t ended_streams; /* a bit each */
    bool seen_end;
    bool exhausted;
    bool out_of_memory;
    bool diagnosed; /* the cause of a bad page has been looked for */
    bool converted; /* and it is that CRLF became LF */
    uint64_t iteration;

    ZSTD_DCtx *unpacker;
    buffer unpacked;
};

int64_t medium_read(const medium *from, void *data, size_t size, uint64_t offset)
{
    if (offset >= from->size)
        return 0;
    if (size > from->size - offset)
        size = (size_t)(from->size - offset);
    if (from->descriptor >= 0)
        return os_read_at(from->descriptor, data, size, offset);
    memcpy(data, from->memory.data + offset, size);
    return (int64_t)size;
}

reader *reader_new(const medium *from)
{
    reader *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->from = from;
    self->unpacker = ZSTD_createDCtx();
    bool ready = self->unpacker && ogg_sync_init(&self->sync) == 0;
    for (stream_number stream = 0; stream < STREAM_COUNT; stream++)
        ready &= ogg_stream_init(&self->streams[stream].ogg, FIRST_SERIAL + (int)stream) == 0;
    if (ready)
        return self;
    reader_free(self);
    return NULL;
}

void reader_free(reader *self)
{
    if (!self)
        return;
    for (stream_number stream = 0; stream < STREAM_COUNT; stream++)
        ogg_stream_clear(&self->streams[stream].ogg);
    ogg_sync_clear(&self->sync);
    ZSTD_freeDCtx(self->unpacker);
    buffer_clear(&self->unpacked);
    free(self);
}

static void search_from(reader *self, uint64_t offset)
{
    ogg_sync_reset(&self->sync);
    self->fed_offset = offset;
    self->next_offset = offset;
    self->searching = offset > 0;
}

void reader_jump(reader *self, uint64_t offset)
{
    search_from(self, offset);
    for (stream_number stream = 0; stream < STREAM_COUNT; stream++) {
        ogg_stream_reset(&self->streams[stream].ogg);
        self->streams[stream].gap = false;
    }
    self->ended_streams = 0;
    self->seen_end = false;
    self->exhausted = false;
    self->iteration = 0;
}

static void describe_damage(const reader *self, uint64_t offset, const char *what, rp_error *error)
{
    error_set(error, RP_BAD_FILE, "%s: %s at byte %" PRIu64 ", near iteration %" PRIu64,
              self->from->path, what, offset, self->iteration);
}

static read_result damage(const reader *self, const char *what, rp_error *error)
{
    describe_damage(self, self->page_offset, what, error);
    return READ_DAMAGE;
}

static bool has_lost_cr(const medium *from, uint64_t offset)
{
    uint8_t *pages = malloc(DIAGNOSED_SIZE);
    const int64_t size = pages ? medium_read(from, pages, DIAGNOSED_SIZE, offset) : 0;
    const bool lost = size > 0 && line_endings_lost_cr((rp_bytes){pages, (size_t)size});
    free(pages);
    return lost;
}

/* A converted file stays mere damage, so that a repair can save the pages that are whole. */
static read_result bad_page(reader *self, const char *what, rp_error *error)
{
    if (!self->diagnosed)
        self->converted = has_lost_cr(self->from, self->page_offset);
    self->diagnosed = true;
    if (!self->converted)
        return damage(self, what, error);
    damage(self, "damaged by a conversion of line endings (CRLF to LF)", error);
    text_append(error->message, sizeof error->message, "; " LINE_ENDINGS_CURE);
    return READ_DAMAGE;
}

read_result reader_refuse(const reader *self, const char *why, rp_error *error)
{
    error_set(error, RP_BAD_FILE, "%s: %s", self->from->path, why);
    return READ_REFUSED;
}

/* The bytes handed to libogg: 0 at the end, or an error number with a minus sign. */
static int64_t feed(reader *self)
{
    const medium *from = self->from;
    const uint64_t left = from->size > self->fed_offset ? from->size - self->fed_offset : 0;
    int64_t size = left < READ_SIZE ? (int64_t)left : READ_SIZE;
    if (size == 0)
        return 0;
    char *room = ogg_sync_buffer(&self->sync, (long)size);
    self->out_of_memory |= !room;
    if (!room)
        return -ENOMEM;
    size = medium_read(from, room, (size_t)size, self->fed_offset);
    if (size > 0) {
        ogg_sync_wrote(&self->sync, (long)size);
        self->fed_offset += (uint64_t)size;
    }
    return size;
}

/* What looks like a page cut short may be a damaged length, with whole pages behind it. */
static read_result run_out(reader *self, rp_error *error)
{
    const bool leftover = self->next_offset < self->fed_offset;
    const bool whole = self->seen_end && self->ended_streams == ALL_STREAMS;
    const bool reported = self->exhausted;
    self->exhausted = true;
    if (leftover)
        search_from(self, self->next_offset + 1);
    if (reported || (whole && !leftover))
        return leftover ? READ_RECORD : READ_END;
    return bad_page(self, whole ? "damaged: stray bytes" : "cut short", error);
}

/* READ_RECORD stands for a page here. */
static read_result next_page(reader *self, ogg_page *page, rp_error *error)
{
    for (;;) {
        self->page_offset = self->next_offset;
        const long size = ogg_sync_pageseek(&self->sync, page);
        self->next_offset += (uint64_t)labs(size);
        if (size > 0) {
            self->searching = false;
            return READ_RECORD;
        }
        if (size < 0 && !self->searching) {
            self->searching = true;
            return bad_page(self, "damaged: a page fails its checksum", error);
        }
        const int64_t fed = size < 0 ? 1 : feed(self);
        if (fed < 0) {
            error_from_errno(error, self->from->path, "read", (int)-fed);
            return READ_REFUSED;
        }
        const read_result result = fed == 0 ? run_out(self, error) : READ_RECORD;
        if (result != READ_RECORD)
            return result;
    }
}

static size_t pending_size(const reader *self)
{
    size_t size = 0;
    for (stream_number stream = 0; stream < STREAM_COUNT; stream++) {
        const ogg_stream_state *ogg = &self->streams[stream].ogg;
        size += (size_t)(ogg->body_fill - ogg->body_returned);
    }
    return size;
}

/* Pages of streams that a later version may add are passed over. */
static read_result take_page(reader *self, rp_error *error)
{
    ogg_page page;
    const read_result result = next_page(self, &page, error);
    if (result != READ_RECORD)
        return result;

    const uint32_t number = (uint32_t)ogg_page_serialno(&page) - FIRST_SERIAL;
    if (number >= STREAM_COUNT && self->page_offset == 0)
        return reader_refuse(self, "an Ogg file, but not a Reprise recording", error);
    if (number >= STREAM_COUNT)
        return READ_RECORD;
    if (self->ended_streams & (1U << number))
        return damage(self, "damaged: a page follows the end", error);
    if (pending_size(self) + (size_t)page.body_len > MAX_RECORD_SIZE + 1) /* with its type */
        return reader_refuse(self, "a record is larger than the limit of 64 MiB", error);

    self->current = (stream_number)number;
    stream_reader *stream = &self->streams[number];
    stream->on_second_page = ogg_page_pageno(&page) == 1;
    if (!ogg_page_continued(&page))
        stream->packet_offset = self->page_offset;
    if (ogg_stream_pagein(&stream->ogg, &page) == 0)
        return READ_RECORD;
    self->out_of_memory |= ogg_stream_check(&stream->ogg) != 0;
    return damage(self, "damaged: a page is malformed", error);
}

static read_result check_signature(const reader *self, cursor *packet, rp_error *error)
{
    if (strcmp(take_text(packet, sizeof FORMAT_SIGNATURE), FORMAT_SIGNATURE) != 0)
        return reader_refuse(self, "an Ogg file, but not a Reprise recording", error);
    const uint8_t version = take_u8(packet);
    if (version == FORMAT_VERSION)
        return READ_RECORD;
    error_set(error, RP_BAD_FILE,
              "%s: too new: it has format version %d, and this Reprise reads version %d",
              self->from->path, version, FORMAT_VERSION);
    return READ_REFUSED;
}

static read_result make_record(reader *self, const ogg_packet *packet, cursor *bytes, record *found,
                               rp_error *error)
{
    stream_reader *stream = &self->streams[self->current];
    const uint8_t first_byte = take_u8(bytes);
    *found = (record){
        .type = first_byte & (uint8_t)~PACKED_BIT,
        .stream = self->current,
        .iteration = (uint64_t)packet->granulepos,
        .packed = first_byte & PACKED_BIT,
        .stored = take_bytes(bytes, bytes->left),
        .offset = stream->packet_offset,
        .after_gap = stream->gap,
    };
    const bool known = found->type <= LAST_RECORD_TYPE;
    if (!known && !(found->type & SKIPPABLE_BIT))
        return reader_refuse(self, "too new: it holds a kind of record that this Reprise lacks",
                             error);
    if (found->type == 0 || (known && stream_of(found->type) != found->stream) || self->seen_end ||
        found->iteration < self->iteration || found->iteration > MAX_ITERATIONS)
        return damage(self, "damaged: a record is out of place", error);

    stream->gap = false;
    self->iteration = found->iteration;
    self->seen_end = found->type == RECORD_END;
    return READ_RECORD;
}

read_result reader_next(reader *self, record *found, rp_error *error)
{
    read_result result = READ_RECORD;
    while (result == READ_RECORD) {
        ogg_packet packet;
        stream_reader *stream = &self->streams[self->current];
        const int status = ogg_stream_packetout(&stream->ogg, &packet);
        if (status < 0) {
            stream->gap |= !stream->on_second_page;
            return damage(self, "damaged: a page is missing", error);
        }
        if (status == 0) {
            result = take_page(self, error);
            continue;
        }

        cursor bytes = cursor_over((rp_bytes){packet.packet, (size_t)packet.bytes});
        if (packet.b_o_s)
            result = check_signature(self, &bytes, error);
        else if (packet.e_o_s)
            self->ended_streams |= 1U << self->current;
        else
            return make_record(self, &packet, &bytes, found, error);
    }
    return result;
}

uint32_t reader_gaps(const reader *self)
{
    uint32_t gaps = 0;
    for (stream_number stream = 0; stream < STREAM_COUNT; stream++)
        gaps |= self->streams[stream].gap ? STREAM_BIT(stream) : 0;
    return gaps;
}

bool reader_is_out_of_memory(const reader *self)
{
    return self->out_of_memory || self->unpacked.failed;
}

bool reader_found_conversion(const reader *self)
{
    return self->converted;
}

bool reader_malformed(const reader *self, const record *found, rp_error *error)
{
    /* No writer goes past a limit, so a record that does is damaged too. */
    static const char *const faults[LAST_RECORD_TYPE + 1] = {
        [RECORD_HEADER] = "the header is malformed (or lists more than 65536 texts)",
        [RECORD_MARK] = "a mark is malformed (or longer than 255 bytes)",
        [RECORD_EXPECT] = "an expectation is malformed (or its value is longer than 1023 bytes)",
        [RECORD_INPUT] = "a block of input is malformed (or has more than 315537 entries)",
        [RECORD_FILE] = "an embedded file is malformed (or larger than 32 MiB)",
        [RECORD_CHECKS] = "a block of checks is malformed (or longer than 1024 iterations)",
        [RECORD_CHECKED_FIELDS] = "a list of fields is malformed (or names more than 4096)",
        [RECORD_KEYFRAME] = "a keyframe is malformed (or has more than 4096 fields)",
        [RECORD_SCREENSHOT] = "a screenshot is malformed (or has more than 4096 pixels a side)",
        [RECORD_CHANGES] = "the changes of watched fields are malformed",
        [RECORD_PIXEL_CHECKS] =
            "a block of pixel checks is malformed (or longer than 1024 iterations)",
    };
    const char *fault = found->type <= LAST_RECORD_TYPE ? faults[found->type] : NULL;
    char what[sizeof error->message];
    text_format(what, sizeof what, "damaged: %s", fault ? fault : "a record is malformed");
    describe_damage(self, found->offset, what, error);
    return false;
}

bool reader_payload(reader *self, const record *found, rp_bytes *payload, rp_error *error)
{
    *payload = found->stored;
    if (!found->packed)
        return true;

    const unsigned long long size = ZSTD_getFrameContentSize(payload->data, payload->size);
    if (size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR)
        return reader_malformed(self, found, error);
    if (size > MAX_RECORD_SIZE) {
        reader_refuse(self, "a record unpacks to more than the limit of 64 MiB", error);
        return false;
    }
    buffer_rewind(&self->unpacked);
    uint8_t *room = buffer_extend(&self->unpacked, (size_t)size);
    if (!room)
        return error_no_memory(error);
    if (ZSTD_decompressDCtx(self->unpacker, room, (size_t)size, payload->data, payload->size) !=
        size)
        return reader_malformed(self, found, error);
    *payload = buffer_bytes(&self->unpacked);
    return true;
}
