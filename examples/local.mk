# The tests run the examples. Users build them with examples/Makefile, or with the build files in catch/.
EXTRA_DIST += \
	examples/Makefile \
	examples/catch/CMakeLists.txt \
	examples/catch/Makefile.am \
	examples/catch/configure.ac \
	examples/catch/meson.build \
	examples/catch/tests/hooked.test \
	examples/catch/tests/hooked/apples.rpr \
	examples/catch/tests/hooked/first-apple.rps \
	examples/catch/tests/plain.test \
	examples/catch/tests/plain/apples.rpr \
	examples/catch/tests/plain/pause.rpr
catch_rules = examples/catch/rules.c examples/catch/rules.h

check_LTLIBRARIES += examples/catch.la
examples_catch_la_SOURCES = examples/catch/plugin.c $(catch_rules)
examples_catch_la_CFLAGS = $(AM_CFLAGS)
examples_catch_la_LDFLAGS = -module -shared -avoid-version -rpath $(abs_builddir)

if WITH_SDL
check_PROGRAMS += examples/catch-plain examples/catch-hooked
endif
examples_catch_plain_SOURCES = examples/catch/plain.c $(catch_rules)
examples_catch_plain_LDADD = $(SDL_LIBS)
examples_catch_hooked_SOURCES = examples/catch/hooked.c $(catch_rules)
examples_catch_hooked_LDADD = libreprise-sdl.la libreprise.la $(SDL_LIBS)
examples_catch_hooked_LDFLAGS = -no-install

if WITH_SDL3
check_PROGRAMS += examples/catch-sdl3-plain examples/catch-sdl3-hooked
endif
examples_catch_sdl3_plain_SOURCES = examples/catch/sdl3.c $(catch_rules)
examples_catch_sdl3_plain_CPPFLAGS = $(SDL3_CFLAGS)
examples_catch_sdl3_plain_LDADD = $(SDL3_LIBS)
examples_catch_sdl3_hooked_SOURCES = examples/catch/sdl3.c $(catch_rules)
examples_catch_sdl3_hooked_CPPFLAGS = $(sdl3_cppflags)
examples_catch_sdl3_hooked_LDADD = libreprise-sdl3.la libreprise.la $(SDL3_LIBS)
examples_catch_sdl3_hooked_LDFLAGS = -no-install
