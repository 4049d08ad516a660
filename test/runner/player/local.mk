shell_tests += test/runner/player/player_test.sh

check_PROGRAMS += test/runner/player/driver
test_runner_player_driver_SOURCES = test/runner/player/driver.c
test_runner_player_driver_LDADD = $(reprise_LDADD)
test_runner_player_driver_LDFLAGS = -no-install $(reprise_LDFLAGS)
