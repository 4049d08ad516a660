/* Walks down a type: along the parts of the name while there are some, and then into everything. */
#include "runner/watch/expand.h"

#include "common/spelling.h"
#include "common/text.h"
#include "runner/watch/shapes.h"

#include <dwarf.h>
#include <inttypes.h>

enum { BYTE_BITS = 8, MAX_DEPTH = 48 };

/* Something inside a variable, or behind its pointers. */
typedef struct place {
    char name[FIELD_NAME_SIZE];
    const char *member_sign; /* that its members follow the name with */
    const char *parts;       /* of the user's name, that are still to be selected */
    bool is_named;           /* by the user, and not found inside what was */

    debug_type type;
    uint64_t offset; /* in its block: see layout.h */
    uint8_t first_bit, bit_count;
    uint64_t repeats; /* how often it is there, in lists */
    bool is_in_list;
    bool is_kept; /* is known: the compiler has not removed it */
    int depth;
} place;

static void visit(expansion *self, place here);

static void omit(expansion *self, const place *here, const char *reason)
{
    const size_t length = strlen(self->omissions);
    if (!text_append(self->omissions, sizeof self->omissions, "%s%s (%s)", length ? ", " : "",
                     here->name, reason) &&
        length > 0)
        self->omissions[length] = '\0';
    self->omission_count++;
}

/* False where the name has no room, and then the place is left out. */
RP_PRINTF(3) static bool extend_name(expansion *self, place *here, const char *format, ...)
{
    char ending[FIELD_NAME_SIZE];
    TEXT_FORMAT_REST(ending, sizeof ending, format);
    here->member_sign = ".";
    if (strlen(here->name) + strlen(ending) < sizeof here->name)
        return text_append(here->name, sizeof here->name, "%s", ending);
    omit(self, here, "the names in it are too long");
    return false;
}

static bool is_removed(const expansion *self, const place *here, uint64_t size)
{
    return !here->is_kept && !location_covers(self->location, here->offset, size);
}

static uint32_t add_field(expansion *self, const place *here, field_kind kind, bool is_absent)
{
    const uint32_t field = builder_add_field(self->builder, here->name, kind, is_absent);
    if (is_absent)
        omit(self, here, "optimized away");
    self->field_count += !is_absent;
    return is_absent ? NO_FIELD : field;
}

static void add_value(expansion *self, const place *here, field_kind kind, watch_step step)
{
    step.field = add_field(self, here, kind, is_removed(self, here, step.size));
    step.offset = here->offset;
    step.is_repeated = here->is_in_list;
    if (step.field == NO_FIELD)
        return;
    if (step.kind == STEP_ENUM)
        builder_add_enumerators(self->builder, here->type.die, &step);
    builder_add_step(self->builder, step, here->repeats);
}

static void add_number(expansion *self, const place *here)
{
    static const struct {
        step_kind step;
        field_kind field;
    } kinds[] = {[TYPE_SIGNED] = {STEP_SIGNED, FIELD_SIGNED},
                 [TYPE_UNSIGNED] = {STEP_UNSIGNED, FIELD_UNSIGNED},
                 [TYPE_REAL] = {STEP_REAL, FIELD_REAL},
                 [TYPE_ENUM] = {STEP_ENUM, FIELD_TEXT}};
    const debug_type *type = &here->type;
    const uint64_t bit_count = here->bit_count ? here->bit_count : type->size * BYTE_BITS;
    add_value(self, here, kinds[type->kind].field,
              (watch_step){kinds[type->kind].step, .first_bit = here->first_bit,
                           .bit_count = (uint8_t)bit_count, .is_signed = type->is_signed,
                           .size = (here->first_bit + bit_count + BYTE_BITS - 1) / BYTE_BITS});
}

/* What is inside a step that the compiler has removed gets its fields, and nothing else. */
static void visit_inside(expansion *self, const place *here, watch_step step, place inner,
                         bool is_absent)
{
    const variable_location *location = self->location;
    step.offset = here->offset;
    step.is_repeated = here->is_in_list;
    const size_t index = builder_add_step(self->builder, step, here->repeats);
    self->location = is_absent ? &(variable_location){0} : location;
    inner.is_kept = !is_absent;
    visit(self, inner);
    self->location = location;
    builder_close_step(self->builder, index, here->repeats);
}

/* The size of an item. A class that is only declared has none until its shape is known. */
static uint64_t stride_of(debug_type item)
{
    uint64_t offset = 0;
    if (item.kind == TYPE_ARRAY)
        return item.length * stride_of(type_of_element(&item));
    if (item.kind == TYPE_UNKNOWN)
        shape_unwrap(&item, &offset);
    return item.size;
}

static bool enter_list(expansion *self, place *here, uint64_t length)
{
    const bool is_inner = here->is_in_list;
    here->is_in_list = true;
    if (!is_inner)
        return extend_name(self, here, "[]");
    return length ? extend_name(self, here, "[:%" PRIu64 "]", length)
                  : extend_name(self, here, "[?]");
}

/* Only [] makes numbers of an array of char. */
static void visit_array(expansion *self, const place *here, bool is_asked_for)
{
    place item = *here;
    const uint64_t length = here->type.length;
    item.type = type_of_element(&here->type);
    const uint64_t stride = stride_of(item.type);
    if (length == 0 || stride == 0) {
        omit(self, here, length ? "its type is not known" : "its length is not known");
    } else if (item.type.is_char && !is_asked_for) {
        add_value(self, here, FIELD_TEXT, (watch_step){STEP_TEXT, .size = length});
    } else if (!enter_list(self, &item, length)) {
        return;
    } else if (item.type.kind == TYPE_UNSIGNED && stride == 1 && !*here->parts) {
        add_value(self, &item, FIELD_BYTES, (watch_step){STEP_BYTES, .size = length});
    } else {
        item.offset = 0;
        item.is_named &= is_asked_for;
        item.repeats = length <= MAX_WATCHED_SIZE && item.repeats <= MAX_WATCHED_SIZE
                           ? item.repeats * length
                           : UINT64_MAX;
        visit_inside(self, here,
                     (watch_step){STEP_ARRAY, NO_FIELD, .size = stride, .count = length}, item,
                     is_removed(self, here, stride * length));
    }
}

static void visit_vector(expansion *self, const place *here, bool is_asked_for)
{
    place item = *here, counted = *here;
    item.type = type_of(self->indexes, &item.type.die);
    item.offset = 0;
    item.is_named &= is_asked_for;
    const uint64_t stride = stride_of(item.type);
    const bool is_absent = is_removed(self, here, 2 * sizeof(void *));
    if (stride == 0)
        omit(self, here, "the type of its items is not known");
    else if (extend_name(self, &counted, ".count") && enter_list(self, &item, 0))
        visit_inside(self, here,
                     (watch_step){STEP_VECTOR, add_field(self, &counted, FIELD_UNSIGNED, is_absent),
                                  .size = stride},
                     item, is_absent);
}

/* With an element, the pointer is taken for the start of an array. */
static void follow_pointer(expansion *self, const place *here, const uint64_t *element)
{
    place target = *here;
    target.type = type_of(self->indexes, &target.type.die);
    target.offset = element ? *element * stride_of(target.type) : 0;
    target.member_sign = "->";
    const bool is_absent = is_removed(self, here, sizeof(void *));
    if (target.type.is_char && !element && !*here->parts) {
        add_value(self, here, FIELD_TEXT, (watch_step){STEP_C_STRING, .size = sizeof(void *)});
        return;
    }
    debug_type unwrapped = target.type;
    const bool has_members = shape_unwrap(&unwrapped, &(uint64_t){0}) == SHAPE_PLAIN &&
                             (unwrapped.kind == TYPE_STRUCT || unwrapped.kind == TYPE_UNION);
    if (element && !extend_name(self, &target, "[%" PRIu64 "]", *element))
        return;
    const uint32_t field = has_members ? add_field(self, here, FIELD_TEXT, is_absent) : NO_FIELD;
    visit_inside(self, here, (watch_step){STEP_POINTER, .field = field}, target, is_absent);
}

static place enter_member(const place *outer, const type_member *member)
{
    place inner = *outer;
    inner.type = member->type;
    inner.offset += member->offset;
    inner.first_bit = member->first_bit;
    inner.bit_count = member->bit_count;
    return inner;
}

static size_t count_members(const debug_type *type, const char *name)
{
    size_t count = 0;
    for (type_member member = {0}; type_next_member(type, &member);)
        count += member.name ? strcmp(member.name, name) == 0 : count_members(&member.type, name);
    return count;
}

static void visit_members(expansion *self, const place *whole, const place *here,
                          const char *bases);

/* That is a base class, or a struct or a union without a name. */
static void visit_unnamed(expansion *self, const place *whole, place inner, const char *bases)
{
    char name[FIELD_NAME_SIZE], path[FIELD_NAME_SIZE];
    debug_type plain = inner.type;
    const char *own_name = dwarf_diename(&plain.die);
    const shape found = shape_unwrap(&plain, &(uint64_t){0});
    if (found == SHAPE_OPAQUE && plain.size == 1) /* it is empty */
        return;
    if (found != SHAPE_PLAIN || plain.kind != TYPE_STRUCT ||
        plain.die.addr != inner.type.die.addr) {
        visit(self, inner);
        return;
    }
    name_without_brackets(name, sizeof name, own_name ? own_name : "");
    text_format(path, sizeof path, "%s%s%s", bases, name, *name ? "::" : "");
    visit_members(self, whole, &inner, path);
}

/* Members of base classes are named like the class's own, unless it has several of a name. */
static void visit_members(expansion *self, const place *whole, const place *here, const char *bases)
{
    for (type_member member = {0}; type_next_member(&here->type, &member);) {
        place inner = enter_member(here, &member);
        inner.is_named = false;
        const bool has_namesake =
            member.name && *bases && count_members(&whole->type, member.name) > 1;
        if (member.is_virtual)
            omit(self, here, "its virtual base class");
        else if (!member.name)
            visit_unnamed(self, whole, inner, bases);
        else if (extend_name(self, &inner, "%s%s%s", here->member_sign, has_namesake ? bases : "",
                             member.name))
            visit(self, inner);
    }
}

static void offer_members(const debug_type *type, near_names *near)
{
    for (type_member member = {0}; type_next_member(type, &member);) {
        if (member.name)
            near_names_offer(near, member.name);
        else
            offer_members(&member.type, near);
    }
}

static void select_member(expansion *self, const place *here, const char *name)
{
    type_member member;
    if (type_find_member(&here->type, name, &member)) {
        place inner = enter_member(here, &member);
        if (extend_name(self, &inner, "%s%s", here->member_sign, name))
            visit(self, inner);
        return;
    }
    near_names near = {.typed = name};
    offer_members(&here->type, &near);
    error_set(&self->mistake, RP_BAD_USAGE, "%s has no member '%s'", here->name, name);
    near_names_suggest(&near, self->mistake.message, sizeof self->mistake.message);
}

static void select_element(expansion *self, place here, uint64_t element)
{
    if (here.type.length > 0 && element >= here.type.length) {
        error_set(&self->mistake, RP_BAD_USAGE, "%s has only %" PRIu64 " element%s", here.name,
                  here.type.length, text_plural(here.type.length));
        return;
    }
    here.type = type_of_element(&here.type);
    here.offset += element * stride_of(here.type);
    if (extend_name(self, &here, "[%" PRIu64 "]", element))
        visit(self, here);
}

static void select_part(expansion *self, place here, shape found)
{
    name_part part;
    const place before = here;
    const type_kind kind = found == SHAPE_PLAIN ? here.type.kind : TYPE_ADDRESS;
    here.parts = watch_name_take_part(here.parts, &part);
    if (kind == TYPE_POINTER && part.kind == PART_MEMBER)
        follow_pointer(self, &before, NULL);
    else if (kind == TYPE_POINTER && part.kind == PART_ELEMENT)
        follow_pointer(self, &here, &part.element);
    else if (kind == TYPE_UNKNOWN)
        error_set(&self->mistake, RP_BAD_USAGE,
                  "the debug information has no definition of the type of %s, or several",
                  here.name);
    else if (found == SHAPE_PLAIN && part.kind == PART_MEMBER)
        select_member(self, &here, part.member);
    else if (kind == TYPE_ARRAY && part.kind == PART_ELEMENT)
        select_element(self, here, part.element);
    else if (kind == TYPE_ARRAY && part.kind == PART_EACH)
        visit_array(self, &here, true);
    else if (found == SHAPE_VECTOR && part.kind == PART_EACH)
        visit_vector(self, &here, true);
    else
        error_set(&self->mistake, RP_BAD_USAGE, "%s is %s", here.name,
                  found == SHAPE_VECTOR  ? "a vector, which only [] can follow"
                  : found != SHAPE_PLAIN ? "a class of the C++ library, whose parts cannot be named"
                  : kind == TYPE_POINTER ? "a pointer, so its length is not known; give a number"
                                         : "no array");
}

static void visit_whole(expansion *self, const place *here)
{
    const type_kind kind = here->type.kind;
    if (kind == TYPE_POINTER && here->is_named)
        follow_pointer(self, here, NULL);
    else if (kind == TYPE_POINTER || kind == TYPE_ADDRESS)
        self->address_count++;
    else if (kind == TYPE_ARRAY)
        visit_array(self, here, false);
    else if (kind == TYPE_UNION && !shape_is_sound_union(&here->type))
        omit(self, here, "a union, whose member has to be named");
    else if (kind == TYPE_STRUCT || kind == TYPE_UNION)
        visit_members(self, here, here, "");
    else if (kind == TYPE_UNKNOWN)
        omit(self, here, "its type is not known");
    else
        add_number(self, here);
}

static void visit(expansion *self, place here)
{
    if (builder_has_failed(self->builder) || ++here.depth > MAX_DEPTH)
        return;
    const bool is_class = here.type.kind == TYPE_STRUCT;
    const shape found = shape_unwrap(&here.type, &here.offset);
    if (*here.parts)
        select_part(self, here, found);
    else if (is_class && found == SHAPE_PLAIN && here.type.kind == TYPE_POINTER && !here.is_named)
        omit(self, &here, "a pointer, which is followed only where it is named");
    else if (found == SHAPE_STRING)
        add_value(self, &here, FIELD_TEXT, (watch_step){STEP_STRING, .size = 2 * sizeof(void *)});
    else if (found == SHAPE_VECTOR)
        visit_vector(self, &here, false);
    else if (found == SHAPE_OPAQUE)
        omit(self, &here, "a class of the C++ library that is not read");
    else
        visit_whole(self, &here);
}

void expand_variable(expansion *self, found_variable *variable, const watch_name *name)
{
    place whole = {.member_sign = ".",
                   .parts = name->parts,
                   .is_named = !watch_name_is_pattern(name),
                   .type = type_of(self->indexes, &variable->die),
                   .repeats = 1};
    const size_t first = self->builder->layout->steps.count;
    text_copy(whole.name, sizeof whole.name, variable->name);
    self->location = &variable->location;
    if (variable->location.is_per_thread)
        omit(self, &whole, "each thread has its own");
    else if (!dwarf_hasattr_integrate(&variable->die, DW_AT_type))
        omit(self, &whole, "-g1 gives it no type; build with -g");
    else
        visit(self, whole);
    builder_place_variable(self->builder, first, &variable->location, whole.type.size);
}
