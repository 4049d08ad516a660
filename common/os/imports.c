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

/* It returns false to end the walk. */
typedef bool import_function(const char *symbol, char *slot, const void *user);

static bool walk_table(const struct link_map *library, intptr_t table_tag, intptr_t size_tag,
                       import_function *function, const void *user)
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
        if (symbol->st_name != 0 && symbol->st_shndx == SHN_UNDEF &&
            !function(names + symbol->st_name, in_memory(library, relocation.r_offset), user))
            return false;
    }
    return true;
}

static bool walk_imports(const struct link_map *library, import_function *function,
                         const void *user)
{
    return !library->l_ld || (walk_table(library, DT_JMPREL, DT_PLTRELSZ, function, user) &&
                              walk_table(library, DT_RELA, DT_RELASZ, function, user) &&
                              walk_table(library, DT_REL, DT_RELSZ, function, user));
}

static bool is_other(const char *symbol, char *slot, const void *wanted)
{
    (void)slot;
    return strcmp(symbol, wanted) != 0;
}

bool os_has_import(void *handle, const char *symbol)
{
    struct link_map *library;
    return dlinfo(handle, RTLD_DI_LINKMAP, &library) == 0 &&
           !walk_imports(library, is_other, symbol);
}

/* NULL where it has none. */
static any_function *replacement_of(const char *symbol, const import_replacement *row)
{
    while (row->symbol && (*row->symbol != *symbol || strcmp(row->symbol, symbol) != 0))
        row++;
    return row->function;
}

static bool is_replaced(const char *symbol, char *slot, const void *replacements)
{
    any_function *function = replacement_of(symbol, replacements);
    return !function || memcmp(slot, &function, sizeof function) == 0;
}

bool os_has_replaced_imports(void *handle, const import_replacement *replacements)
{
    struct link_map *library;
    return dlinfo(handle, RTLD_DI_LINKMAP, &library) == 0 &&
           walk_imports(library, is_replaced, replacements);
}

static bool replace(const char *symbol, char *slot, const void *replacements)
{
    any_function *function = replacement_of(symbol, replacements);
    return !function || overwrite(slot, function);
}

bool os_replace_imports(void *handle, const import_replacement *replacements)
{
    struct link_map *library;
    return dlinfo(handle, RTLD_DI_LINKMAP, &library) == 0 &&
           walk_imports(library, replace, replacements);
}

void os_replace_imports_from(void *handle, const import_replacement *replacements)
{
    struct link_map *library;
    if (dlinfo(handle ? handle : dlopen(NULL, RTLD_LAZY), RTLD_DI_LINKMAP, &library) != 0)
        return;
    for (; library; library = library->l_next)
        walk_imports(library, replace, replacements);
}

typedef struct binding {
    const char *prefix;
    void *provider;
} binding;

static bool bind_import(const char *symbol, char *slot, const void *user)
{
    const binding *wanted = user;
    if (strncmp(symbol, wanted->prefix, strlen(wanted->prefix)) != 0)
        return true;
    const union {
        void *address;
        any_function *function;
    } found = {dlsym(wanted->provider, symbol)};
    return !found.address || overwrite(slot, found.function);
}

void os_bind_imports(void *handle, const char *prefix, void *provider)
{
    struct link_map *library;
    if (dlinfo(handle, RTLD_DI_LINKMAP, &library) == 0)
        walk_imports(library, bind_import, &(binding){prefix, provider});
}
