thread_tests = \
	test/backends/threads/sound_test.sh \
	test/backends/threads/troubles_test.sh \
	test/backends/threads/waits_test.sh
EXTRA_DIST += $(thread_tests) test/backends/threads/shapes_test.sh test/backends/threads/lib.sh \
	test/backends/threads/speaker.c test/backends/threads/standard.cc

if WITH_SDL
slow_tests += test/backends/threads/shapes_test.sh
shell_tests += $(thread_tests)
check_PROGRAMS += test/backends/threads/game test/backends/threads/game-hooked
endif
test_backends_threads_game_LDADD = $(SDL_LIBS) -lpthread
test_backends_threads_game_SOURCES = \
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
