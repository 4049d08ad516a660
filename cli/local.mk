libprogram_la_SOURCES += \
	cli/build.c \
	cli/command.c \
	cli/command.h \
	cli/engines.c \
	cli/help.c \
	cli/help.h \
	cli/output.c \
	cli/output.h \
	cli/parse.c \
	cli/parse.h \
	cli/play.c \
	cli/run.c

# Plug-ins find the public functions in the program itself, so it has all of them, used or not.
bin_PROGRAMS = reprise
reprise_SOURCES = cli/main.c
reprise_LDADD = $(libcore_la_OBJECTS) libprogram.la
reprise_LDFLAGS = '-Wl,--export-dynamic-symbol=rp_*'
