# The preload compiles these again, to replace libc's functions by symbol.
machine_sources = \
	backends/machine/caller.c backends/machine/caller.h \
	backends/machine/code_kind.c backends/machine/code_kind.h \
	backends/machine/libc.h \
	backends/machine/libc_random.c \
	backends/machine/libc_time.c \
	backends/machine/machine.c backends/machine/machine.h

libprogram_la_SOURCES += $(machine_sources) backends/machine/imports.c backends/machine/imports.h
