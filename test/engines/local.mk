unit_tests += test/engines/unit
test_engines_unit_LDFLAGS = -no-install
test_engines_unit_LDADD = $(LDADD) -lm
test_engines_unit_SOURCES = \
	test/engines/adventure/state_test.c \
	test/engines/adventure/story_test.c \
	test/engines/city/backdrop_test.c \
	test/engines/city/paint_test.c \
	test/engines/city/program_test.c \
	test/engines/city/world_test.c \
	test/engines/engines_test.c \
	test/engines/kit/canvas_test.c \
	test/engines/kit/fixed_test.c \
	test/engines/kit/font_test.c \
	test/engines/kit/mixer_test.c \
	test/engines/libretro/comparison_test.c \
	test/engines/main.c

shell_tests += test/engines/adventure/play_test.sh
include test/engines/libretro/local.mk

check_PROGRAMS += test/engines/city/autopilot
test_engines_city_autopilot_LDFLAGS = -no-install
test_engines_city_autopilot_SOURCES = \
	test/engines/city/autopilot.c \
	test/engines/city/hurry.c \
	test/engines/city/hurry.h

shell_tests += \
	test/engines/city/mission_test.sh \
	test/engines/city/play_test.sh
include test/engines/demo/local.mk
