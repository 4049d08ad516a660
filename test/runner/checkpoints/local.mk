shell_tests += \
	test/runner/checkpoints/equality_test.sh \
	test/runner/checkpoints/rewind_test.sh \
	test/runner/checkpoints/search_test.sh \
	test/runner/checkpoints/switch_test.sh
EXTRA_DIST += test/runner/checkpoints/lib.sh

unit_tests += test/runner/checkpoints/choice
test_runner_checkpoints_choice_SOURCES = test/runner/checkpoints/choice_test.c
test_runner_checkpoints_choice_LDFLAGS = -no-install

check_PROGRAMS += test/runner/checkpoints/driver test/runner/checkpoints/saver
test_runner_checkpoints_driver_SOURCES = test/runner/checkpoints/driver.c test/runner/checkpoints/target.h
test_runner_checkpoints_driver_LDADD = $(reprise_LDADD)
test_runner_checkpoints_driver_LDFLAGS = -no-install $(reprise_LDFLAGS)
test_runner_checkpoints_saver_SOURCES = test/runner/checkpoints/saver.c
test_runner_checkpoints_saver_CPPFLAGS = $(AM_CPPFLAGS) -DSAVER_MAIN
test_runner_checkpoints_saver_LDADD = libreprise.la
test_runner_checkpoints_saver_LDFLAGS = -no-install

check_PROGRAMS += test/runner/checkpoints/rewinder test/runner/checkpoints/switcher
test_runner_checkpoints_rewinder_SOURCES = test/runner/checkpoints/rewinder.c
test_runner_checkpoints_rewinder_LDADD = $(test_runner_checkpoints_driver_LDADD)
test_runner_checkpoints_rewinder_LDFLAGS = $(test_runner_checkpoints_driver_LDFLAGS)
test_runner_checkpoints_switcher_SOURCES = test/runner/checkpoints/switcher.c
test_runner_checkpoints_switcher_LDADD = $(test_runner_checkpoints_driver_LDADD)
test_runner_checkpoints_switcher_LDFLAGS = $(test_runner_checkpoints_driver_LDFLAGS)

check_LTLIBRARIES += test/runner/checkpoints/saver_plugin.la
test_runner_checkpoints_saver_plugin_la_SOURCES = test/runner/checkpoints/saver.c
test_runner_checkpoints_saver_plugin_la_LDFLAGS = $(test_support_probe_la_LDFLAGS)

if WITH_SDL
check_PROGRAMS += test/runner/checkpoints/game
endif
test_runner_checkpoints_game_SOURCES = \
	test/runner/checkpoints/file_parts.c \
	test/runner/checkpoints/game.c \
	test/runner/checkpoints/game.h \
	test/runner/checkpoints/thread_parts.c
test_runner_checkpoints_game_CFLAGS = $(AM_CFLAGS) -g
test_runner_checkpoints_game_LDADD = $(SDL_LIBS) -lpthread -lm
