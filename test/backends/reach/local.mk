reach_tests = test/backends/reach/kinds_test.sh test/backends/reach/outside_test.sh

# The tests build their games themselves, each in its own way.
EXTRA_DIST += \
	$(reach_tests) \
	test/backends/reach/game.c \
	test/backends/reach/game.py \
	test/backends/reach/lib.sh \
	test/backends/reach/love/conf.lua \
	test/backends/reach/love/main.lua \
	test/backends/reach/outside.c \
	test/backends/reach/sdl1_game.c

if WITH_SDL
shell_tests += $(reach_tests)
endif
