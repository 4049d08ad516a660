/* The screen check beside one call of XXH3 on as many bytes as the pixels have. */
#include "bench/measure.h"
#include "recorder/checks/sampler.h"

#include <stdio.h>
#include <stdlib.h>

enum { BYTES_PER_ROUND = 1 << 30, ALIGNMENT = 64 };

static const char *const format_names[] = {
    [RP_PIXEL_ARGB8888] = "ARGB8888", [RP_PIXEL_XRGB8888] = "XRGB8888",
    [RP_PIXEL_RGB565] = "RGB565",     [RP_PIXEL_XRGB1555] = "XRGB1555",
    [RP_PIXEL_INDEXED8] = "indexed",
};

static rp_pixel_format format_named(const char *name)
{
    size_t format = 0;
    while (format < COUNT_OF(format_names) && strcmp(format_names[format], name) != 0)
        format++;
    require(format < COUNT_OF(format_names), "no such pixel format");
    return (rp_pixel_format)format;
}

/* Prints gigabytes a second: XXH3, and the check. */
void measure_screen(char **words)
{
    static const uint32_t palette[RP_PALETTE_SIZE];
    static sampler sampled;
    static const conditions fixed;
    static rp_system system = {.conditions = &fixed};
    rp_frame frame = {.width = (int32_t)number_in(words[1]),
                      .height = (int32_t)number_in(words[2]),
                      .format = format_named(words[0]),
                      .palette = palette};
    frame.pitch = (int32_t)(frame_row_size(&frame) + number_in(words[3]));
    rp_error error;
    require(!*words[4] || exclusion_list_parse(&system.excluded, words[4], &error), error.message);
    const size_t size = frame_row_size(&frame) * (size_t)frame.height;
    const size_t padded_size = frame_pitch(&frame) * (size_t)frame.height;
    require(size > 0, "the picture is empty");
    uint8_t *const memory = aligned_alloc(ALIGNMENT, padded_size);
    require(memory && sampler_init(&sampled), "out of memory");
    uint8_t *volatile pixels = memory; /* so that no hash is spared */
    for (size_t i = 0; i < padded_size; i++)
        pixels[i] = (uint8_t)hash_pair(i, 0);
    frame.pixels = pixels;

    const size_t repeats = BYTES_PER_ROUND / size;
    double plain[ROUNDS], checked[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        const double start_ns = real_ns();
        for (size_t i = 0; i < repeats; i++)
            pixels[0] = (uint8_t)XXH3_64bits(pixels, size);
        const double middle_ns = real_ns();
        for (size_t i = 0; i < repeats; i++)
            pixels[0] = (uint8_t)sampler_take(&sampled, &system, &frame).values[CHANNEL_SCREEN];
        plain[round] = (double)(size * repeats) / (middle_ns - start_ns);
        checked[round] = (double)(size * repeats) / (real_ns() - middle_ns);
    }
    printf("%.1f %.1f\n", median(plain), median(checked));
    sampler_clear(&sampled);
    free(memory);
}
