libprogram_la_SOURCES += backends/machine/imports.c backends/machine/imports.h
