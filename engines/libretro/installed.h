/* Where installed cores are. */
#ifndef ENGINES_LIBRETRO_INSTALLED_H
#define ENGINES_LIBRETRO_INSTALLED_H

#define CORE_SUFFIX "_libretro.so"

/* A pattern for glob() with GLOB_BRACE. */
#define INSTALLED_CORES "/usr/{local/,}{lib,lib64,lib/*}/libretro/*" CORE_SUFFIX

#endif
