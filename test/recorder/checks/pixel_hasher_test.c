/* The hash of pixels against one call of XXH3 on a plain copy of them. */
#include "common/bytes.h"
#include "common/hash.h"
#include "common/list.h"
#include "common/text.h"
#include "recorder/checks/pixel_hasher.h"

#include <greatest.h>
#include <stdlib.h>

enum { CASES = 3000, SEED = 20240607 };

static const struct {
    rp_pixel_format format;
    uint32_t size, unused_bits;
} formats[] = {
    {RP_PIXEL_ARGB8888, 4, 0},      {RP_PIXEL_XRGB8888, 4, 0xff000000}, {RP_PIXEL_RGB565, 2, 0},
    {RP_PIXEL_XRGB1555, 2, 0x8000}, {RP_PIXEL_INDEXED8, 1, 0},
};

typedef struct specimen {
    rp_frame frame;
    size_t pixel_size, pitch;
    uint32_t unused_bits;
    exclusion_list excluded;
} specimen;

static uint64_t draws;

static int32_t below(int32_t limit)
{
    return (int32_t)(hash_pair(SEED, draws++) % (uint64_t)limit);
}

/* Powers of two end where XXH3's stripes and blocks do. */
static int32_t any_side(int32_t longest)
{
    const int32_t side = below(3) == 0 ? 1 << below(13) : 1 + below(1 << below(13));
    return side < longest ? side : longest;
}

/* Mostly near the picture, but a game may give any numbers. */
static int32_t any_number(int32_t side)
{
    static const int32_t extremes[] = {INT32_MIN, -1, 0, INT32_MAX};
    return below(12) == 0 ? extremes[below(COUNT_OF(extremes))] : below(side + 4) - 2;
}

static void choose(specimen *made)
{
    enum { MOST_PIXELS = 20000 };
    const int32_t kind = below(COUNT_OF(formats));
    const int32_t width = any_side(RP_MAX_FRAME_SIDE);
    const int32_t height = any_side(MOST_PIXELS / width);
    const int32_t padding = below(2) ? 0 : below(100);
    const int32_t pitch = width * (int32_t)formats[kind].size + padding;
    *made = (specimen){
        {NULL, width, height, padding || below(2) ? pitch : 0, .format = formats[kind].format},
        formats[kind].size,
        (size_t)pitch,
        .unused_bits = formats[kind].unused_bits};
    made->excluded.count = below(2) ? 0 : (size_t)below(below(4) ? 4 : MAX_EXCLUSIONS + 1);
    for (size_t i = 0; i < made->excluded.count; i++) {
        rectangle *area = &made->excluded.areas[i];
        area->x = any_number(width);
        area->y = any_number(height);
        area->width = any_number(width >> below(4));
        area->height = any_number(height);
    }
}

static bool is_excluded(const exclusion_list *excluded, int64_t x, int64_t y)
{
    for (size_t i = 0; i < excluded->count; i++) {
        const rectangle area = excluded->areas[i];
        if (x >= area.x && x - area.x < area.width && y >= area.y && y - area.y < area.height)
            return true;
    }
    return false;
}

static uint64_t reference_hash(const specimen *made)
{
    buffer plain = {0};
    for (int32_t y = 0; y < made->frame.height; y++) {
        const uint8_t *pixel = (const uint8_t *)made->frame.pixels + (size_t)y * made->pitch;
        for (int32_t x = 0; x < made->frame.width; x++, pixel += made->pixel_size) {
            const bool is_kept = !is_excluded(&made->excluded, x, y);
            for (size_t i = 0; i < made->pixel_size; i++) {
                const uint8_t byte = pixel[BIG_ENDIAN_MACHINE ? made->pixel_size - 1 - i : i];
                put_u8(&plain, is_kept ? (uint8_t)(byte | made->unused_bits >> 8 * i) : 0);
            }
        }
    }
    const uint64_t hash = XXH3_64bits(plain.data, plain.size);
    buffer_clear(&plain);
    return hash;
}

/* It has memory of exactly its size, so that ASan sees a read outside it. */
static uint8_t *new_pixels(const specimen *made)
{
    const size_t size =
        made->pitch * (size_t)(made->frame.height - 1) + frame_row_size(&made->frame);
    const int32_t filling = below(4);
    uint8_t *pixels = calloc(size, 1);
    for (size_t i = 0; pixels && i < size; i++) {
        const uint8_t unused =
            (uint8_t)(made->unused_bits >> 8 * (i % made->pitch % made->pixel_size));
        pixels[i] = (uint8_t)below(256);
        if (filling < 2)
            pixels[i] = (uint8_t)(filling ? pixels[i] | unused : pixels[i] & ~unused);
    }
    return pixels;
}

TEST any_picture_has_the_hash_of_its_plain_copy_with_each_kind_of_vector(void)
{
    pixel_hasher *hashers[VECTORS_AVX512 + 1];
    const size_t count = (size_t)hash_widest_vectors() + 1;
    for (size_t i = 0; i < count; i++)
        ASSERT((hashers[i] = pixel_hasher_new((hash_vectors)i)) != NULL);

    for (int32_t number = 0; number < CASES; number++) {
        static char name[64];
        specimen made;
        choose(&made);
        uint8_t *pixels = new_pixels(&made);
        ASSERT(pixels);
        made.frame.pixels = pixels;
        const uint64_t expected = reference_hash(&made);
        for (size_t i = 0; i < count; i++) {
            text_format(name, sizeof name, "case %d with vectors %zu", number, i);
            ASSERT_EQm(name, expected, pixel_hash(hashers[i], &made.frame, &made.excluded));
        }
        free(pixels);
    }
    for (size_t i = 0; i < count; i++)
        free(hashers[i]);
    PASS();
}

SUITE(pixel_hashes)
{
    RUN_TEST(any_picture_has_the_hash_of_its_plain_copy_with_each_kind_of_vector);
}
