/* Feeds one zstd frame in steps. */
#include "recorder/format/slicer.h"

#include <assert.h>
#include <zstd.h>

void slicer_start(slicer *self, record_type type, uint64_t iteration)
{
    assert(!self->is_busy);
    self->made = (record){(uint8_t)type, stream_of(type), iteration, .packed = true};
    self->is_busy = ZSTD_compressBound(self->payload.size) <= MAX_RECORD_SIZE;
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
        self->packer, &out, &in, end == self->payload.size ? ZSTD_e_end : ZSTD_e_continue);
    self->done = in.pos;
    self->packed.size = out.pos;
    return !ZSTD_isError(result);
}

void slicer_advance(slicer *self, size_t size, writer *out)
{
    if (!self->is_busy)
        return;
    const size_t left = self->payload.size - self->done;
    const bool packed = (self->done > 0 || begin_frame(self)) &&
                        pack_up_to(self, self->done + (size < left ? size : left));
    self->is_busy = packed && size < left;
    if (!packed) {
        writer_fail_for_memory(out);
    } else if (!self->is_busy) {
        self->made.stored = buffer_bytes(&self->packed);
        writer_copy(out, &self->made);
    }
}

void slicer_clear(slicer *self)
{
    ZSTD_freeCCtx(self->packer);
    buffer_clear(&self->payload);
    buffer_clear(&self->packed);
}
