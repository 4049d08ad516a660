/* Walks an ELF library's relocations, and overwrites the addresses that the loader filled in. */
#include "common/os/imports.h"

#include <dlfcn.h>
#include <link.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#if UINTPTR_MAX > UINT32_MAX
#define SYMBOL_INDEX ELF64_R_SYM
#else
#define SYMBOL_INDEX ELF32_R_SYM
#endif

typedef ElfW(Dyn) elf_entry;
typedef ElfW(Sym) elf_symbol;
typedef ElfW(Rel) elf_relocation;
typedef ElfW(Rela) elf_long_relocation; /* begins as elf_relocation does */

static uintptr_t dynamic_value(const struct link_map *library, intptr_t tag)
{
    for (const elf_entry *entry = library->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == tag)
            return entry->d_un.d_val;
    }
    return 0;
}

/* Loaders differ in whether they have added the library's base to an address already. */
static void *in_memory(const struct link_map *library, uintptr_t address)
{
    const uintptr_t absolute = address < library->l_addr ? library->l_addr + address : address;
    return (void *)absolute; // NOLINT(performance-no-int-to-ptr): ELF holds addresses as numbers
}

static bool overwrite(char *slot, any_function *function)
{
    const uintptr_t into_page = (uintptr_t)slot % (uintptr_t)sysconf(_SC_PAGESIZE);
    if (mprotect(slot - into_page, into_page + sizeof function, PROT_READ | PROT_WRITE) != 0)
        return false;
    memcpy(slot, &function, sizeof function);
    return true;
}

static any_function *replacement_for(const char *symbol, const import_replacement *replacements)
{
    size_t row = 0;
    while (replacements[row].symbol && strcmp(replacements[row].symbol, symbol) != 0)
        row++;
    return replacements[row].function;
}

static bool replace_in_table(const struct link_map *library, intptr_t table_tag, intptr_t size_tag,
                             const import_replacement *replacements)
{
    const elf_symbol *symbols = in_memory(library, dynamic_value(library, DT_SYMTAB));
    const char *names = in_memory(library, dynamic_value(library, DT_STRTAB));
    const char *table = in_memory(library, dynamic_value(library, table_tag));
    const size_t size = dynamic_value(library, size_tag);
    const bool is_long = table_tag == DT_JMPREL ? dynamic_value(library, DT_PLTREL) == DT_RELA
                                                : table_tag == DT_RELA;
    const size_t step = is_long ? sizeof(elf_long_relocation) : sizeof(elf_relocation);

    /* Most relocations name no symbol, and those come first. */
    const size_t unnamed = table_tag == DT_RELA ? dynamic_value(library, DT_RELACOUNT) : 0;
    for (size_t offset = unnamed * step; offset < size; offset += step) {
        elf_relocation relocation;
        memcpy(&relocation, table + offset, sizeof relocation);
        const elf_symbol *symbol = &symbols[SYMBOL_INDEX(relocation.r_info)];
        if (symbol->st_name == 0 || symbol->st_shndx != SHN_UNDEF)
            continue;
        any_function *function = replacement_for(names + symbol->st_name, replacements);
        if (function && !overwrite(in_memory(library, relocation.r_offset), function))
            return false;
    }
    return true;
}

static bool replace_in_library(const struct link_map *library,
                               const import_replacement *replacements)
{
    return !library->l_ld || (replace_in_table(library, DT_JMPREL, DT_PLTRELSZ, replacements) &&
                              replace_in_table(library, DT_RELA, DT_RELASZ, replacements) &&
                              replace_in_table(library, DT_REL, DT_RELSZ, replacements));
}

bool os_replace_imports(void *handle, const import_replacement *replacements)
{
    struct link_map *library;
    return dlinfo(handle, RTLD_DI_LINKMAP, &library) == 0 &&
           replace_in_library(library, replacements);
}

void os_replace_imports_from(void *handle, const import_replacement *replacements)
{
    struct link_map *library;
    if (dlinfo(handle ? handle : dlopen(NULL, RTLD_LAZY), RTLD_DI_LINKMAP, &library) != 0)
        return;
    for (; library; library = library->l_next)
        replace_in_library(library, replacements);
}
