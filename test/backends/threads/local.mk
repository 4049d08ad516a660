thread_tests = \
	test/backends/threads/sound_test.sh \
	test/backends/threads/troubles_test.sh \
	test/backends/threads/waits_test.sh
EXTRA_DIST += $(thread_tests) test/backends/threads/shapes_test.sh test/backends/threads/lib.sh \
	test/backends/threads/port_test.sh test/backends/threads/speaker.c test/backends/threads/standard.cc

if WITH_SDL
slow_tests += test/backends/threads/shapes_test.sh
shell_tests += $(thread_tests) test/backends/threads/port_test.sh
tests_for_both_sdls += $(thread_tests) test/backends/threads/shapes_test.sh
check_PROGRAMS += test/backends/threads/game test/backends/threads/game-hooked
endif
test_backends_threads_game_LDADD = $(SDL_LIBS) -lpthread
test_backends_threads_game_SOURCES = \
	$(either_sdl_sources) \
	test/backends/threads/game.c \
	test/backends/threads/game.h \
	test/backends/threads/generated.c \
	test/backends/threads/primitives.c \
	test/backends/threads/shapes.c \
	test/backends/threads/sounds.c \
	test/backends/threads/troubles.c
test_backends_threads_game_hooked_CPPFLAGS = $(AM_CPPFLAGS) -DHOOKED
test_backends_threads_game_hooked_LDADD = libreprise-sdl.la libreprise.la $(SDL_LIBS) -lpthread
test_backends_threads_game_hooked_LDFLAGS = -no-install
test_backends_threads_game_hooked_SOURCES = $(test_backends_threads_game_SOURCES)

if WITH_SDL3
check_PROGRAMS += test/backends/threads/game-sdl3 test/backends/threads/game-sdl3-hooked
endif
test_backends_threads_game_sdl3_CPPFLAGS = $(sdl3_cppflags)
test_backends_threads_game_sdl3_LDADD = $(SDL3_LIBS) -lpthread
test_backends_threads_game_sdl3_SOURCES = $(test_backends_threads_game_SOURCES)
test_backends_threads_game_sdl3_hooked_CPPFLAGS = $(sdl3_cppflags) -DHOOKED
test_backends_threads_game_sdl3_hooked_LDADD = \
	libreprise-sdl3.la libreprise.la $(SDL3_LIBS) -lpthread
test_backends_threads_game_sdl3_hooked_LDFLAGS = -no-install
test_backends_threads_game_sdl3_hooked_SOURCES = $(test_backends_threads_game_SOURCES)
