/* Lays out the planes of each format, and hashes the rows that have changed. */
#include "backends/layer/texture_copy.h"

#include "backends/layer/surfaces.h"
#include "common/hash.h"

#include <stdlib.h>

enum { ROW_ALIGNMENT = 4, PIECE_SIZE = 4096, PACKED_PAIR_SIZE = 4 };

/* Colour in YUV has one sample for two pixels each way. */
typedef struct plane_layout {
    size_t count;
    int sample_size; /* in the planes after the first */
} plane_layout;

static plane_layout planes_of(pixel_format format)
{
    if (format == SDL_PIXELFORMAT_YV12 || format == SDL_PIXELFORMAT_IYUV)
        return (plane_layout){3, 1};
    if (format == SDL_PIXELFORMAT_NV12 || format == SDL_PIXELFORMAT_NV21)
        return (plane_layout){2, 2};
    return (plane_layout){1, 0};
}

bool texture_copy_knows(pixel_format format)
{
    return !SDL_ISPIXELFORMAT_FOURCC(format) || planes_of(format).count > 1 ||
           format == SDL_PIXELFORMAT_YUY2 || format == SDL_PIXELFORMAT_UYVY ||
           format == SDL_PIXELFORMAT_YVYU;
}

bool texture_copy_is_planar(const texture_copy *self)
{
    return planes_of(self->format).count > 1;
}

static int half(int length)
{
    return (length + 1) / 2;
}

/* Of the first plane. */
static size_t row_size(pixel_format format, int width)
{
    if (planes_of(format).count > 1)
        return (size_t)width;
    if (SDL_ISPIXELFORMAT_FOURCC(format))
        return (size_t)half(width) * PACKED_PAIR_SIZE;
    return SDL_BITSPERPIXEL(format) < 8 ? ((size_t)width * SDL_BITSPERPIXEL(format) + 7) / 8
                                        : (size_t)width * SDL_BYTESPERPIXEL(format);
}

bool texture_copy_open(texture_copy *self)
{
    const plane_layout layout = planes_of(self->format);
    const size_t size = row_size(self->format, self->width);
    const size_t pitch =
        layout.count > 1 ? size : (size + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    const size_t colour_size = (layout.count - 1) *
                               (size_t)(half(self->width) * layout.sample_size) *
                               (size_t)half(self->height);
    self->pitch = (int)pitch;
    self->row_count = (size_t)self->height + (colour_size + pitch - 1) / pitch;
    self->pixels = calloc(self->row_count, pitch);
    self->row_hashes = calloc(self->row_count, sizeof *self->row_hashes);
    self->digest = 0;
    if (!self->pixels || !self->row_hashes)
        texture_copy_close(self);
    return self->pixels != NULL;
}

void texture_copy_close(texture_copy *self)
{
    free(self->pixels);
    free(self->row_hashes);
    self->pixels = NULL;
    self->row_hashes = NULL;
}

texture_source texture_copy_source(const texture_copy *self, const void *pixels, int pitch,
                                   int height)
{
    const plane_layout layout = planes_of(self->format);
    texture_source source = {{pixels}, {pitch}};
    for (size_t i = 1; i < layout.count; i++) {
        source.planes[i] = source.planes[i - 1] +
                           (ptrdiff_t)source.pitches[i - 1] * (i == 1 ? height : half(height));
        source.pitches[i] = half(pitch) * layout.sample_size;
    }
    return source;
}

static void mark_changed(texture_copy *self, size_t offset, size_t size)
{
    const size_t pitch = (size_t)self->pitch;
    for (size_t row = offset / pitch; row * pitch < offset + size; row++)
        self->row_hashes[row] = 0;
    self->digest = 0;
}

/* Most rows of a screen stay the same from frame to frame, and to compare is quicker than to hash.
 */
static void write_row(texture_copy *self, size_t offset, const Uint8 *row, size_t size)
{
    if (memcmp(self->pixels + offset, row, size) == 0)
        return;
    memmove(self->pixels + offset, row, size);
    mark_changed(self, offset, size);
}

static size_t offset_of(const texture_copy *self, SDL_Rect area)
{
    return (size_t)area.y * (size_t)self->pitch + (size_t)area.x * SDL_BYTESPERPIXEL(self->format);
}

void texture_copy_write(texture_copy *self, SDL_Rect area, const texture_source *source)
{
    const size_t offset = offset_of(self, area);
    const size_t size =
        SDL_min(row_size(self->format, area.w), (size_t)self->pitch - offset % (size_t)self->pitch);
    for (int y = 0; y < area.h; y++)
        write_row(self, offset + (size_t)y * (size_t)self->pitch,
                  source->planes[0] + (ptrdiff_t)y * source->pitches[0], size);

    const plane_layout layout = planes_of(self->format);
    const texture_source own = texture_copy_source(self, self->pixels, self->pitch, self->height);
    for (size_t i = 1; i < layout.count; i++) {
        for (int y = 0; y < half(area.h); y++)
            write_row(self,
                      (size_t)(own.planes[i] - self->pixels) +
                          (size_t)(area.y / 2 + y) * (size_t)own.pitches[i] +
                          (size_t)(area.x / 2 * layout.sample_size),
                      source->planes[i] + (ptrdiff_t)y * source->pitches[i],
                      (size_t)half(area.w) * (size_t)layout.sample_size);
    }
}

void *texture_copy_touch(texture_copy *self, SDL_Rect area)
{
    const size_t rows = texture_copy_is_planar(self) ? self->row_count : (size_t)area.h;
    mark_changed(self, (size_t)area.y * (size_t)self->pitch, rows * (size_t)self->pitch);
    return self->pixels + offset_of(self, area);
}

/* ---- Hashing ---- */

/* The bits of 8 bytes of pixels that show nothing, and so may hold anything. */
static uint64_t unused_bits(pixel_format format)
{
    int depth;
    Uint32 red, green, blue, alpha;
    const unsigned size = SDL_BYTESPERPIXEL(format);
    if (SDL_ISPIXELFORMAT_FOURCC(format) || (size != 2 && size != 4) ||
        !SDL_PixelFormatEnumToMasks(format, &depth, &red, &green, &blue, &alpha))
        return 0;
    const Uint32 unused = ~(red | green | blue | alpha);
    return size == 2 ? (Uint16)unused * UINT64_C(0x0001000100010001)
                     : unused * UINT64_C(0x0000000100000001);
}

typedef uint64_t words __attribute__((vector_size(16)));

static void copy_with_bits(Uint8 *out, const Uint8 *in, size_t size, uint64_t bits)
{
    size_t done = 0;
    for (; done + sizeof(words) <= size; done += sizeof(words)) {
        words piece;
        memcpy(&piece, in + done, sizeof piece);
        piece |= bits;
        memcpy(out + done, &piece, sizeof piece);
    }
    for (; done < size; done++)
        out[done] = in[done] | ((const Uint8 *)&bits)[done % sizeof bits];
}

static uint64_t hash_row(const Uint8 *row, size_t size, uint64_t unused)
{
    if (!unused)
        return XXH3_64bits(row, size);
    uint64_t hash = 0;
    for (size_t done = 0; done < size; done += PIECE_SIZE) {
        Uint8 piece[PIECE_SIZE];
        const size_t piece_size = SDL_min(size - done, sizeof piece);
        copy_with_bits(piece, row + done, piece_size, unused);
        hash = hash_pair(hash, XXH3_64bits(piece, piece_size));
    }
    return hash;
}

uint64_t texture_shape_digest(pixel_format format, int width, int height)
{
    return hash_pair(format, (uint64_t)width << 32 | (uint64_t)height);
}

uint64_t texture_copy_digest(texture_copy *self)
{
    if (self->digest)
        return self->digest;
    const uint64_t unused = unused_bits(self->format);
    const size_t size = row_size(self->format, self->width);
    self->digest = texture_shape_digest(self->format, self->width, self->height);
    for (size_t row = 0; row < self->row_count; row++) {
        if (!self->row_hashes[row])
            self->row_hashes[row] =
                hash_row(self->pixels + row * (size_t)self->pitch, size, unused);
        self->digest += hash_pair(self->row_hashes[row], row);
    }
    if (SDL_ISPIXELFORMAT_FOURCC(self->format))
        self->digest = hash_pair(self->digest, real_yuv_conversion(self->width, self->height));
    return self->digest;
}

uint64_t palette_digest(const SDL_Palette *palette)
{
    return XXH3_64bits(palette->colors, (size_t)palette->ncolors * sizeof(SDL_Color));
}

uint64_t texture_copy_digest_of(SDL_Surface *surface)
{
    const pixel_format format = surface_format(surface);
    const uint64_t unused = unused_bits(format);
    uint64_t digest = texture_shape_digest(format, surface->w, surface->h);
    SDL_LockSurface(surface);
    for (int y = 0; surface->pixels && y < surface->h; y++)
        digest += hash_pair(hash_row((const Uint8 *)surface->pixels + (ptrdiff_t)y * surface->pitch,
                                     row_size(format, surface->w), unused),
                            (uint64_t)y);
    SDL_UnlockSurface(surface);

    const SDL_Palette *palette = surface_palette(surface);
    Uint32 key;
    if (palette)
        digest = hash_pair(digest, palette_digest(palette));
    if (SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == STATUS_OK)
        digest = hash_pair(digest, key);
    return digest;
}
