shell_tests += test/examples/workflow_test.sh
if WITH_SDL
shell_tests += test/examples/catch_test.sh
endif
EXTRA_DIST += test/examples/catch_test.sh
