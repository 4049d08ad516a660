# The tests use the benchmark's core too.
check_LTLIBRARIES += bench/combo_libretro.la

check_LTLIBRARIES += test/runner/explore/corridor.la
test_runner_explore_corridor_la_SOURCES = \
	test/runner/explore/corridor.c \
	test/runner/explore/corridor.h \
	test/runner/explore/corridor_plugin.c
test_runner_explore_corridor_la_CPPFLAGS = $(AM_CPPFLAGS)
test_runner_explore_corridor_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)
if WITH_SDL
check_PROGRAMS += test/runner/explore/corridor
endif
test_runner_explore_corridor_SOURCES = \
	test/runner/explore/corridor.c \
	test/runner/explore/corridor_sdl.c
test_runner_explore_corridor_LDADD = $(SDL_LIBS)
shell_tests += test/runner/explore/guidance_test.sh
