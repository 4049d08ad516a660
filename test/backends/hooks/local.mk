if WITH_SDL
unit_tests += test/backends/hooks/unit
endif
test_backends_hooks_unit_LDADD = \
	backends/hooks/samples.lo libtest.la libreprise-sdl.la libreprise.la $(SDL_LIBS)
test_backends_hooks_unit_LDFLAGS = -no-install
test_backends_hooks_unit_SOURCES = \
	test/backends/hooks/main.c \
	test/backends/hooks/input_test.c \
	test/backends/hooks/pictures_test.c \
	test/backends/hooks/time_and_sound_test.c \
	test/backends/hooks/twice.c \
	test/backends/hooks/twice.h
