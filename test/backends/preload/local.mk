preload_tests = \
	test/backends/preload/calls_test.sh \
	test/backends/preload/endings_test.sh \
	test/backends/preload/helpers_test.sh \
	test/backends/preload/hooks_test.sh \
	test/backends/preload/restart_test.sh \
	test/runner/process/confinement_test.sh \
	test/runner/process/home_test.sh \
	test/runner/process/preload_test.sh
EXTRA_DIST += $(preload_tests) test/backends/preload/driver.c test/backends/preload/lib.sh

# It plays real games in real time.
EXTRA_DIST += test/backends/preload/games_test.sh

if WITH_SDL
slow_tests += test/backends/preload/games_test.sh
shell_tests += $(preload_tests)
check_PROGRAMS += \
	test/backends/preload/drop-input \
	test/backends/preload/game \
	test/backends/preload/growing \
	test/backends/preload/growing-hooked \
	test/backends/preload/restarter \
	test/backends/preload/troubled
endif
test_backends_preload_drop_input_SOURCES = test/backends/preload/drop_input.c
test_backends_preload_game_LDADD = $(SDL_LIBS)
test_backends_preload_game_SOURCES = \
	$(show_sources) \
	test/backends/preload/game.c \
	test/backends/preload/game.h \
	test/backends/preload/libc_scenes.c \
	test/backends/preload/sdl_scenes.c
test_backends_preload_growing_LDADD = $(SDL_LIBS)
test_backends_preload_growing_SOURCES = test/backends/preload/growing.c
test_backends_preload_growing_hooked_CPPFLAGS = $(AM_CPPFLAGS) -DWITH_HOOKS
test_backends_preload_growing_hooked_LDADD = libreprise-sdl.la libreprise.la $(SDL_LIBS)
test_backends_preload_growing_hooked_LDFLAGS = -no-install
test_backends_preload_growing_hooked_SOURCES = test/backends/preload/growing.c
test_backends_preload_restarter_LDADD = $(SDL_LIBS)
test_backends_preload_restarter_SOURCES = $(show_sources) test/backends/preload/restarter.c
test_backends_preload_troubled_LDADD = $(SDL_LIBS) -lpthread
test_backends_preload_troubled_SOURCES = test/backends/preload/troubled.c
