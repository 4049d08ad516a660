# The preload compiles these again, to replace libc's functions by symbol.
machine_sources = \
	backends/machine/caller.c backends/machine/caller.h \
	backends/machine/clocks.c backends/machine/clocks.h \
	backends/machine/code_kind.c backends/machine/code_kind.h \
	backends/machine/libc.h \
	backends/machine/libc_random.c \
	backends/machine/libc_time.c \
	backends/machine/machine.c backends/machine/machine.h \
	backends/machine/threads/lifetime.c backends/machine/threads/lifetime.h \
	backends/machine/threads/monitor.c backends/machine/threads/monitor.h \
	backends/machine/threads/order.c backends/machine/threads/order.h \
	backends/machine/threads/report.c backends/machine/threads/report.h \
	backends/machine/threads/sharing.c backends/machine/threads/sharing.h \
	backends/machine/threads/spin.c backends/machine/threads/spin.h \
	backends/machine/threads/task.c backends/machine/threads/task.h \
	backends/machine/threads/thread.c backends/machine/threads/thread.h \
	backends/machine/threads/timing.c backends/machine/threads/timing.h \
	backends/machine/threads/turns.c backends/machine/threads/turns.h

# Only programs have threads that take turns.
thread_sources = \
	backends/machine/threads/libc_common.h \
	backends/machine/threads/libc_locks.c backends/machine/threads/libc_locks.h \
	backends/machine/threads/libc_threads.c \
	backends/machine/threads/libc_waits.c \
	backends/machine/threads/thread_calls.c backends/machine/threads/thread_calls.h

libprogram_la_SOURCES += $(machine_sources) backends/machine/imports.c backends/machine/imports.h
