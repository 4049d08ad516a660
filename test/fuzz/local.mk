# Only scripts/fuzz builds this, with clang.
EXTRA_PROGRAMS += test/fuzz/fuzzer
test_fuzz_fuzzer_SOURCES = test/fuzz/fuzz.h test/fuzz/mutate.c test/fuzz/targets.c
test_fuzz_fuzzer_LDADD = libprogram.la
test_fuzz_fuzzer_LDFLAGS = -no-install -Xcompiler -fsanitize=fuzzer
EXTRA_DIST += test/fuzz/every_line.rps test/fuzz/pixel_checks.rpr
