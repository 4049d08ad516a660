/* Feeds one zstd frame in steps. */
#include "recorder/format/slicer.h"

#include <assert.h>
#include <zstd.h>

/* So that the largest payload is written before a live game's next block, which would wait for it.
 */
enum { MOST_SLICES = 32 };

void slicer_start(slicer *self, record_type type, uint64_t iteration)
{
    assert(!self->is_busy);
    self->made = (record){(uint8_t)type, stream_of(type), iteration, .packed = true};
    self->is_busy = self->payload.size <= MAX_RECORD_SIZE;
    self->done = 0;
}

static bool begin_frame(slicer *self)
{
    if (!self->packer)
        self->packer = ZSTD_createCCtx();
    buffer_rewind(&self->packed);
    return self->packer && !self->payload.failed &&
           buffer_reserve(&self->packed, ZSTD_compressBound(self->payload.size)) &&
           !ZSTD_isError(
               ZSTD_CCtx_setParameter(self->packer, ZSTD_c_compressionLevel, FAST_LEVEL)) &&
           !ZSTD_isError(ZSTD_CCtx_setPledgedSrcSize(self->packer, self->payload.size));
}

static bool pack_up_to(slicer *self, size_t end)
{
    ZSTD_inBuffer in = {self->payload.data, end, self->done};
    ZSTD_outBuffer out = {self->packed.data, self->packed.capacity, self->packed.size};
    const size_t result = ZSTD_compressStream2(
        self->packer, &out, &in, end == self->payload.size ? ZSTD_e_end : ZSTD_e_flush);
    self->done = in.pos;
    self->packed.size = out.pos;
    return !ZSTD_isError(result);
}

static void pack_more(slicer *self, size_t size, writer *out)
{
    const size_t left = self->payload.size - self->done;
    self->is_busy = (self->done > 0 || begin_frame(self)) &&
                    pack_up_to(self, self->done + (size < left ? size : left));
    if (!self->is_busy)
        writer_fail_for_memory(out);
}

static void put_payload(slicer *self, packing effort, writer *out)
{
    writer_put(out, (record_type)self->made.type, self->made.iteration, &self->payload, effort);
}

void slicer_step(slicer *self, writer *out)
{
    const size_t size = self->payload.size;
    if (size <= SLICE_SIZE || self->done == size)
        slicer_finish(self, out);
    else
        pack_more(self, size / MOST_SLICES > SLICE_SIZE ? size / MOST_SLICES : SLICE_SIZE, out);
}

void slicer_finish(slicer *self, writer *out)
{
    assert(self->is_busy);
    if (self->done > 0 && self->done < self->payload.size)
        pack_more(self, SIZE_MAX, out);
    self->is_busy = false;
    self->made.stored = buffer_bytes(&self->packed);
    if (self->done == 0)
        put_payload(self, PACK_FAST, out);
    else if (self->packed.size >= self->payload.size)
        put_payload(self, PACK_NONE, out);
    else
        writer_copy(out, &self->made);
}

void slicer_clear(slicer *self)
{
    ZSTD_freeCCtx(self->packer);
    buffer_clear(&self->payload);
    buffer_clear(&self->packed);
}
