/* Tells libdw where to look. */
#include "runner/debug_info/debug_file.h"

#include <stdlib.h>

Dwfl *debug_files_begin(void)
{
    static const Dwfl_Callbacks callbacks = {.find_elf = dwfl_linux_proc_find_elf,
                                             .find_debuginfo = dwfl_standard_find_debuginfo};
    unsetenv("DEBUGINFOD_URLS");
    return dwfl_begin(&callbacks);
}
