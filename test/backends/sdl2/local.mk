if WITH_SDL
unit_tests += test/backends/sdl2/unit
endif
test_backends_sdl2_unit_LDADD = \
	backends/layer/libreprise_sdl_la-samples.lo libtest.la libreprise-sdl.la libreprise.la $(SDL_LIBS)
test_backends_sdl2_unit_LDFLAGS = -no-install
test_backends_sdl2_unit_SOURCES = \
	test/backends/sdl2/main.c \
	test/backends/sdl2/devices_test.c \
	test/backends/sdl2/input_test.c \
	test/backends/sdl2/pictures_test.c \
	test/backends/sdl2/time_and_sound_test.c \
	test/backends/sdl2/twice.c \
	test/backends/sdl2/twice.h
