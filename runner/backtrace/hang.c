/* Asks the game first, since a container or Yama may refuse ptrace(). That remains for a game which
 * blocks the signal, or is linked with release 1. */
#include "runner/backtrace/hang.h"

#include "runner/debug_info/debug_file.h"

static int add_address(Dwfl_Frame *frame, void *user)
{
    stack_addresses *found = user;
    Dwarf_Addr address;
    bool is_interrupted;
    if (!dwfl_frame_pc(frame, &address, &is_interrupted))
        return DWARF_CB_ABORT;
    found->items[found->count++] = (uintptr_t)address - !is_interrupted;
    return found->count < MAX_STACK_ADDRESSES ? DWARF_CB_OK : DWARF_CB_ABORT;
}

static void trace(stack_record *record, process_id game, process_id thread)
{
    stack_addresses found = {0};
    Dwfl *files = debug_files_begin();
    if (files && dwfl_linux_proc_report(files, game) == 0 &&
        dwfl_report_end(files, NULL, NULL) == 0 && dwfl_linux_proc_attach(files, game, false) == 0)
        dwfl_getthread_frames(files, thread, add_address, &found);
    dwfl_end(files);
    if (found.count > 0)
        stack_record_fill(record, game, &found);
}

void hang_record_stack(link_stack *stack, process_id game)
{
    const process_id named = stack->stuck_thread;
    const process_id thread = named > 0 ? named : game;
    if (!stack->takes_requests || !stack_record_request(&stack->record, game, thread))
        trace(&stack->record, game, thread);
}
