preload_tests = \
	test/backends/preload/calls_test.sh \
	test/runner/home_test.sh \
	test/runner/preload_test.sh
EXTRA_DIST += $(preload_tests) test/backends/preload/driver.c test/backends/preload/lib.sh

if WITH_SDL
shell_tests += $(preload_tests)
check_PROGRAMS += test/backends/preload/game
endif
test_backends_preload_game_LDADD = $(SDL_LIBS)
test_backends_preload_game_SOURCES = \
	test/backends/preload/game.c \
	test/backends/preload/game.h \
	test/backends/preload/libc_scenes.c \
	test/backends/preload/sdl_scenes.c
