/* Encodes and decodes frames. */
#include "recorder/format/picture.h"

#include "common/frame.h"

enum { PALETTE_BYTES = RP_PALETTE_SIZE * sizeof(uint32_t), FORMAT_BITS = 4 };

void pixels_swap_order(void *row, size_t size, rp_pixel_format format)
{
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        return;
    const size_t pixel_size = frame_pixel_size(format);
    for (uint8_t *pixel = row; size >= pixel_size; pixel += pixel_size, size -= pixel_size) {
        for (size_t low = 0, high = pixel_size - 1; low < high; low++, high--) {
            const uint8_t byte = pixel[low];
            pixel[low] = pixel[high];
            pixel[high] = byte;
        }
    }
}

static void put_rows(const rp_frame *frame, buffer *out)
{
    for (int32_t y = 0; y < frame->height; y++) {
        uint8_t *row = buffer_extend(out, frame_row_size(frame));
        if (!row)
            return;
        frame_copy_row(frame, y, row);
        pixels_swap_order(row, frame_row_size(frame), frame->format);
    }
}

static void encode(const rp_frame *frame, int32_t scale, buffer *out)
{
    put_u16(out, (uint16_t)frame->width);
    put_u16(out, (uint16_t)frame->height);
    put_u8(out, (uint8_t)((uint32_t)(scale - 1) << FORMAT_BITS | frame->format));
    if (frame->format == RP_PIXEL_INDEXED8) {
        const rp_frame palette = frame_of_palette(frame);
        put_rows(&palette, out);
    }
    put_rows(frame, out);
}

void picture_encode(const rp_frame *frame, buffer *out)
{
    encode(frame, 1, out);
}

void picture_encode_reduced(const picture *reduced, buffer *out)
{
    encode(&reduced->frame, reduced->scale, out);
}

bool picture_decode(picture *decoded, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    rp_frame frame = {0};
    frame.width = take_u16(&in);
    frame.height = take_u16(&in);
    const uint8_t kind = take_u8(&in);
    frame.format = (rp_pixel_format)(kind % (1 << FORMAT_BITS));
    if (frame.format > RP_PIXEL_INDEXED8)
        return false;
    const size_t palette_size = frame.format == RP_PIXEL_INDEXED8 ? PALETTE_BYTES : 0;
    const size_t pixels_size = frame_row_size(&frame) * (size_t)frame.height;
    if (in.failed || in.left != palette_size + pixels_size)
        return false;

    buffer_rewind(&decoded->memory);
    put_bytes(&decoded->memory, in.next, in.left);
    if (decoded->memory.failed)
        return false;
    uint8_t *memory = decoded->memory.data;
    pixels_swap_order(memory, palette_size, RP_PIXEL_XRGB8888);
    pixels_swap_order(memory + palette_size, pixels_size, frame.format);
    frame.palette = palette_size ? (const uint32_t *)(const void *)memory : NULL;
    frame.pixels = memory + palette_size;
    decoded->frame = frame;
    decoded->scale = (kind >> FORMAT_BITS) + 1;
    return frame_is_valid(&frame);
}

void picture_clear(picture *decoded)
{
    buffer_clear(&decoded->memory);
    decoded->frame = (rp_frame){0};
}
