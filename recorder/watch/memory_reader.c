/* Copies the variables into an image, and runs the steps on that and on what its pointers lead to.
 */
#include "recorder/watch/memory_reader.h"

#include "common/hash.h"
#include "common/os/loaded.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { WORD_BITS = 64, SMALLEST_PAGE_SIZE = 4096, MAX_TEXT_SIZE = 4096 };

/* A block of the game's bytes, and the number of pointers that have led to it. */
typedef struct block {
    const uint8_t *bytes;
    size_t depth;
} block;

static void run_steps(memory_reader *self, size_t first, size_t end, block from);

/* Each block has a word of room after it, so a whole word can be read for any size. */
static inline uint64_t bits_at(const watch_step *step, const uint8_t *bytes)
{
    uint64_t bits;
    memcpy(&bits, bytes, sizeof bits);
    bits >>= step->first_bit;
    if (step->size > sizeof bits)
        bits |= (uint64_t)bytes[sizeof bits] << (WORD_BITS - step->first_bit);
    return bits & (UINT64_MAX >> (WORD_BITS - step->bit_count));
}

static uint64_t with_sign(const watch_step *step, uint64_t bits)
{
    const uint64_t sign = UINT64_C(1) << (step->bit_count - 1);
    return (bits ^ sign) - sign;
}

/* The bits of a NaN depend on the compiler. */
static inline uint64_t real_at(const watch_step *step, const uint8_t *bytes)
{
    double value;
    if (step->size == sizeof(float)) {
        float small;
        memcpy(&small, bytes, sizeof small);
        value = small;
    } else if (step->size == sizeof(double)) {
        memcpy(&value, bytes, sizeof value);
    } else {
        long double large;
        memcpy(&large, bytes, sizeof large);
        value = (double)large;
    }
    value = isnan(value) ? NAN : value;
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint64_t pointer_at(const uint8_t *bytes, size_t index)
{
    uintptr_t pointer;
    memcpy(&pointer, bytes + index * sizeof pointer, sizeof pointer);
    return pointer;
}

static int compare_enumerators(const void *value, const void *known)
{
    const uint64_t left = *(const uint64_t *)value;
    const uint64_t right = ((const enumerator *)known)->value;
    return (left > right) - (left < right);
}

static void put_enum(const watch_layout *layout, const watch_step *step, uint64_t bits, buffer *out)
{
    const enumerator *found = step->count == 0
                                  ? NULL
                                  : bsearch(&bits, layout->enumerators.items + step->start,
                                            step->count, sizeof *found, compare_enumerators);
    if (found) {
        put_bytes(out, layout->names.data + found->name, found->size);
        return;
    }
    if (step->is_signed)
        put_format(out, "%" PRId64, (int64_t)with_sign(step, bits));
    else
        put_format(out, "%" PRIu64, bits);
    put_u8(out, '\0');
}

static bool has_small_number(const uint8_t *bytes, size_t size)
{
    while (size > 0 && (bytes[size - 1] == 0 || bytes[size - 1] >= '\a'))
        size--;
    return size > 0;
}

/* What a pointer leads to may never have been cleared, so its bytes tell less. */
static void put_array_text(memory_reader *self, const watch_step *step, block from)
{
    const size_t length = strnlen((const char *)from.bytes, step->size);
    put_bytes(self->outputs.items[step->field], from.bytes, length);
    put_u8(self->outputs.items[step->field], '\0');
    if (!self->tails)
        return;
    text_tail *tail = &self->tails[step->field];
    tail->hash = hash_pair(XXH3_64bits(from.bytes + length, step->size - length), tail->hash);
    tail->has_numbers |=
        from.depth == 0 && has_small_number(from.bytes + length, step->size - length);
}

/* It is read page by page, since the page after its end may not be there. */
static void put_c_string(const watch_step *step, uint64_t address, buffer *out)
{
    char text[MAX_TEXT_SIZE];
    size_t length = 0;
    bool is_readable = address != 0;
    for (size_t size = 0; is_readable && length == size && size < sizeof text;) {
        const size_t to_page_end = SMALLEST_PAGE_SIZE - (address + size) % SMALLEST_PAGE_SIZE;
        const size_t more = to_page_end < sizeof text - size ? to_page_end : sizeof text - size;
        is_readable = os_read_memory(text + size, address + size, more) == 0;
        size += more;
        length = is_readable ? strnlen(text, size) : 0;
    }
    if (is_readable || step->is_repeated) {
        put_bytes(out, text, length);
        put_u8(out, '\0');
    }
}

/* Room for a block at that depth, which is valid until the next one there; or NULL. */
static uint8_t *make_block(memory_reader *self, size_t depth, uint64_t size)
{
    uint8_t *bytes = NULL;
    if (depth < self->blocks.count || LIST_ADD(&self->blocks, (buffer){0})) {
        buffer_rewind(&self->blocks.items[depth]);
        bytes = buffer_extend(&self->blocks.items[depth], size + sizeof(uint64_t));
    }
    if (!bytes)
        self->failure = ENOMEM;
    return bytes;
}

/* The bytes that a vector or a string has, or NULL where they cannot be read or have no room. */
static const uint8_t *read_items(memory_reader *self, const watch_step *step, uint64_t address,
                                 uint64_t size, size_t depth)
{
    if (size > self->room) {
        self->too_large = step->field == NO_FIELD ? self->too_large : step->field;
        return NULL;
    }
    self->room -= size;
    uint8_t *bytes = make_block(self, depth, size);
    return bytes && os_read_memory(bytes, address, size) == 0 ? bytes : NULL;
}

/* One that has not been constructed yet, or no longer is, may hold anything. */
static bool may_be_items(uint64_t address, uint64_t size)
{
    uint8_t last;
    return size == 0 || (size <= UINT32_MAX && os_read_memory(&last, address + size - 1, 1) == 0);
}

/* A field's text cannot hold a zero, and is not meant to be long. */
static void put_string(memory_reader *self, const watch_step *step, block from)
{
    buffer *out = self->outputs.items[step->field];
    const uint64_t address = pointer_at(from.bytes, 0);
    const uint64_t size = pointer_at(from.bytes, 1);
    const uint8_t *text = address && may_be_items(address, size)
                              ? read_items(self, step, address, size, from.depth + 1)
                              : NULL;
    if (text && (size > MAX_TEXT_SIZE || memchr(text, '\0', size)))
        put_format(out, "%" PRIu64 " bytes with the hash %016" PRIx64, size,
                   (uint64_t)XXH3_64bits(text, size));
    else if (text)
        put_bytes(out, text, size);
    if (text || step->is_repeated)
        put_u8(out, '\0');
}

static void follow_pointer(memory_reader *self, size_t index, uint64_t address, size_t depth)
{
    const watch_step *step = &self->layout.steps.items[index];
    uint8_t *bytes = make_block(self, depth, step->size);
    if (!bytes)
        return;
    const bool is_readable =
        address && os_read_memory(bytes, address + step->start, step->size) == 0;
    if (step->field != NO_FIELD)
        put_text(self->outputs.items[step->field],
                 address == 0 ? "NULL" : (is_readable ? "set" : "unreadable"));
    if (!is_readable)
        memset(bytes, 0, step->size);
    if (is_readable || step->is_repeated)
        run_steps(self, index + 1, step->end, (block){bytes, depth});
}

static void run_items(memory_reader *self, size_t index, uint64_t count, block from)
{
    const watch_step *step = &self->layout.steps.items[index];
    for (uint64_t item = 0; item < count; item++, from.bytes += step->size)
        run_steps(self, index + 1, step->end, from);
}

static void follow_vector(memory_reader *self, size_t index, const uint8_t *pointers, size_t depth)
{
    const watch_step *step = &self->layout.steps.items[index];
    const uint64_t address = pointer_at(pointers, 0);
    const uint64_t size = pointer_at(pointers, 1) - address;
    const bool is_sound = size % step->size == 0 && may_be_items(address, size);
    if ((is_sound || step->is_repeated) && step->field != NO_FIELD)
        put_u64(self->outputs.items[step->field], is_sound ? size / step->size : 0);
    const uint8_t *bytes =
        is_sound && size > 0 ? read_items(self, step, address, size, depth) : NULL;
    if (bytes)
        run_items(self, index, size / step->size, (block){bytes, depth});
}

static void run_rare_step(memory_reader *self, size_t index, block from)
{
    const watch_step *step = &self->layout.steps.items[index];
    buffer *out = step->field == NO_FIELD ? NULL : self->outputs.items[step->field];
    switch (step->kind) {
    case STEP_ENUM:
        put_enum(&self->layout, step, bits_at(step, from.bytes), out);
        break;
    case STEP_BYTES:
        put_bytes(out, from.bytes, step->size);
        break;
    case STEP_TEXT:
        put_array_text(self, step, from);
        break;
    case STEP_C_STRING:
        put_c_string(step, pointer_at(from.bytes, 0), out);
        break;
    case STEP_STRING:
        put_string(self, step, from);
        break;
    case STEP_ARRAY:
        run_items(self, index, step->count, from);
        break;
    case STEP_POINTER:
        follow_pointer(self, index, pointer_at(from.bytes, 0), from.depth + 1);
        break;
    default:
        follow_vector(self, index, from.bytes, from.depth + 1);
    }
}

static inline uint64_t number_at(const watch_step *step, const uint8_t *bytes)
{
    if (step->kind == STEP_REAL)
        return real_at(step, bytes);
    return step->kind == STEP_SIGNED ? with_sign(step, bits_at(step, bytes)) : bits_at(step, bytes);
}

static void run_steps(memory_reader *self, size_t first, size_t end, block from)
{
    const watch_step *steps = self->layout.steps.items;
    for (size_t index = first; index < end;) {
        const watch_step *step = &steps[index];
        const uint8_t *bytes = from.bytes + step->offset;
        if (step->is_single)
            self->numbers[step->field] = number_at(step, bytes);
        else if (step->kind <= STEP_REAL)
            put_u64(self->outputs.items[step->field], number_at(step, bytes));
        else
            run_rare_step(self, index, (block){bytes, from.depth});
        index = step->kind < STEP_ARRAY ? index + 1 : step->end;
    }
}

static int copy_into_image(const watch_copy *copy, uint8_t *image)
{
    if (copy->scale == 0)
        return os_read_memory(image + copy->place, copy->address, copy->size);
    uint8_t choice = 0;
    const int failure = os_read_memory(&choice, copy->address, sizeof choice);
    const uint64_t value = choice * copy->scale + copy->bias;
    memcpy(image + copy->place, &value, copy->size);
    return failure;
}

bool memory_reader_copy(memory_reader *self)
{
    const watch_layout *layout = &self->layout;
    self->room = MAX_WATCHED_SIZE;
    self->too_large = NO_FIELD;
    self->failure = 0;
    uint8_t *image = make_block(self, 0, layout->image_size);
    if (image && layout->constants.size > 0)
        memcpy(image, layout->constants.data, layout->constants.size);
    for (size_t i = 0; !self->failure && i < layout->copies.count; i++)
        self->failure = copy_into_image(&layout->copies.items[i], image);
    return !self->failure;
}

void memory_reader_run(memory_reader *self)
{
    run_steps(self, 0, self->layout.steps.count, (block){self->blocks.items[0].data, 0});
}

void memory_reader_clear(memory_reader *self)
{
    watch_layout_clear(&self->layout);
    for (size_t i = 0; i < self->blocks.count; i++)
        buffer_clear(&self->blocks.items[i]);
    free(self->blocks.items);
    free(self->outputs.items);
    free(self->numbers);
    free(self->tails);
    *self = (memory_reader){0};
}
