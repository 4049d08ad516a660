/* Reads those DWARF expressions that compilers write for static variables. */
#include "runner/debug_info/location.h"

#include <dwarf.h>

/* The piece that the operations so far describe. */
typedef struct reading {
    variable_piece piece;
    uint64_t constant; /* the last that was pushed */
    bool is_known, is_unknown;
} reading;

static uint64_t address_of(Dwarf_Attribute *attribute, const Dwarf_Op *operation)
{
    Dwarf_Attribute entry;
    Dwarf_Addr address = 0;
    if (operation->atom == DW_OP_addr)
        return operation->number;
    if (dwarf_getlocation_attr(attribute, operation, &entry) == 0)
        dwarf_formaddr(&entry, &address);
    return address;
}

static void add(variable_piece *piece, uint64_t term)
{
    *(piece->kind == PIECE_IN_MEMORY ? &piece->address : &piece->bias) += term;
}

static void take_operation(reading *self, Dwarf_Attribute *attribute, const Dwarf_Op *operation)
{
    variable_piece *piece = &self->piece;
    const uint8_t atom = operation->atom;
    if (atom == DW_OP_addr || atom == DW_OP_addrx || atom == DW_OP_GNU_addr_index) {
        piece->address = address_of(attribute, operation);
        /* A linker leaves one of these where it has dropped the variable. */
        self->is_known = piece->address != 0 && piece->address < UINT64_MAX - 1;
    } else if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) {
        self->constant = (uint64_t)(atom - DW_OP_lit0);
    } else if (atom >= DW_OP_const1u && atom <= DW_OP_consts) {
        self->constant = operation->number;
    } else if (atom == DW_OP_not) {
        self->constant = ~self->constant;
    } else if (atom == DW_OP_deref_size && operation->number == 1) {
        piece->kind = PIECE_CHOICE;
        piece->scale = 1;
    } else if (atom == DW_OP_mul) {
        piece->scale *= self->constant;
    } else if (atom == DW_OP_plus || atom == DW_OP_plus_uconst) {
        add(piece, atom == DW_OP_plus ? self->constant : operation->number);
    } else if (atom == DW_OP_stack_value && piece->address == 0) {
        *piece = (variable_piece){PIECE_CONSTANT, piece->offset, .bias = self->constant};
        self->is_known = true;
    } else {
        self->is_unknown |= atom != DW_OP_stack_value || piece->kind != PIECE_CHOICE;
    }
}

static bool end_piece(variable_location *location, reading *self, uint64_t size)
{
    self->piece.size = size;
    const bool added =
        !self->is_known || self->is_unknown || LIST_ADD(&location->pieces, self->piece);
    *self = (reading){.piece.offset = self->piece.offset + size};
    return added;
}

static bool read_constant(variable_location *location, Dwarf_Attribute *value)
{
    variable_piece piece = {.kind = PIECE_CONSTANT};
    Dwarf_Block block;
    const char *text = dwarf_formstring(value);
    if (text)
        piece.bytes = (rp_bytes){(const uint8_t *)text, strlen(text) + 1};
    else if (dwarf_formblock(value, &block) == 0)
        piece.bytes = (rp_bytes){block.data, block.length};
    else if (dwarf_formudata(value, &piece.bias) != 0)
        return true;
    return LIST_ADD(&location->pieces, piece);
}

bool location_read(variable_location *location, Dwarf_Die *variable)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *operations;
    size_t count;
    if (!dwarf_attr(variable, DW_AT_location, &attribute))
        return !dwarf_attr_integrate(variable, DW_AT_const_value, &attribute) ||
               read_constant(location, &attribute);
    if (dwarf_getlocation(&attribute, &operations, &count) != 0)
        return true;

    reading read = {0};
    for (const Dwarf_Op *next = operations; next < operations + count; next++) {
        location->is_per_thread |=
            next->atom == DW_OP_form_tls_address || next->atom == DW_OP_GNU_push_tls_address;
        if (next->atom == DW_OP_bit_piece) /* after which the offsets are not known */
            return true;
        if (next->atom != DW_OP_piece)
            take_operation(&read, &attribute, next);
        else if (!end_piece(location, &read, next->number))
            return false;
    }
    return end_piece(location, &read, 0);
}

bool location_covers(const variable_location *location, uint64_t offset, uint64_t size)
{
    const uint64_t end = offset + size;
    for (size_t i = 0; i < location->pieces.count; i++) {
        const variable_piece *piece = &location->pieces.items[i];
        if (piece->size == 0)
            return true;
        if (piece->offset <= offset && offset < piece->offset + piece->size)
            offset = piece->offset + piece->size;
    }
    return offset >= end;
}
