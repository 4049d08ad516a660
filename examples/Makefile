# Builds the examples against an installed Reprise, with pkg-config alone.
#
#     make                                         here
#     make -f path/to/examples/Makefile            or in any other folder

CFLAGS ?= -O2 -Wall -Wextra
PKG_CONFIG ?= pkg-config
VPATH := $(dir $(lastword $(MAKEFILE_LIST)))catch

all: catch-plain catch-hooked catch.so
ifeq ($(shell $(PKG_CONFIG) --exists reprise-sdl3 && echo yes),yes)
all: catch-sdl3-plain catch-sdl3-hooked
endif

catch-plain: plain.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags --libs sdl2)

catch-hooked: hooked.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags --libs reprise-sdl)

catch-sdl3-plain: sdl3.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags --libs sdl3)

catch-sdl3-hooked: sdl3.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags --libs reprise-sdl3)

# A plug-in links nothing: it finds Reprise's functions in the program that loads it.
catch.so: plugin.c rules.c rules.h
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -fPIC -o $@ $(filter %.c,$^) $$($(PKG_CONFIG) --cflags reprise)

clean:
	rm -f catch-plain catch-hooked catch-sdl3-plain catch-sdl3-hooked catch.so

.PHONY: all clean
