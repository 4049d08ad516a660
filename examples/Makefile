# Builds the examples against an installed Reprise, with pkg-config alone.
#
#     make                                         here
#     make -f path/to/examples/Makefile            or in any other folder

CFLAGS ?= -O2 -Wall -Wextra
PKG_CONFIG ?= pkg-config
VPATH := $(dir $(lastword $(MAKEFILE_LIST)))catch

all: catch-plain catch-hooked catch.so

catch-plain: plain.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags --libs sdl2)

catch-hooked: hooked.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags --libs reprise-sdl)

# A plug-in links nothing: it finds Reprise's functions in the program that loads it.
catch.so: plugin.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -fPIC -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags reprise)

clean:
	rm -f catch-plain catch-hooked catch.so

.PHONY: all clean
