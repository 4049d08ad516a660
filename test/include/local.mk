shell_tests += test/include/headers_test.sh
if WITH_SDL
shell_tests += test/include/sdl_headers_test.sh
tests_for_both_sdls += test/include/sdl_headers_test.sh
endif
EXTRA_DIST += test/include/compile.sh test/include/sdl_headers_test.sh test/include/sdl_table.sh
