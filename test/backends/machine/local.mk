machine_tests = test/backends/machine/files_test.sh test/backends/machine/identity_test.sh
EXTRA_DIST += $(machine_tests) test/backends/machine/lib.sh

if WITH_SDL
shell_tests += $(machine_tests)
check_PROGRAMS += test/backends/machine/actor
endif
test_backends_machine_actor_LDADD = $(SDL_LIBS)
test_backends_machine_actor_SOURCES = \
	$(show_sources) \
	test/backends/machine/actor.c \
	test/backends/machine/actor.h \
	test/backends/machine/file_steps.c \
	test/backends/machine/identity_steps.c
