libprogram_la_SOURCES += \
	engines/libretro/callbacks.c \
	engines/libretro/callbacks.h \
	engines/libretro/comparison.c \
	engines/libretro/comparison.h \
	engines/libretro/host.h \
	engines/libretro/input.c \
	engines/libretro/input.h \
	engines/libretro/isolation.c \
	engines/libretro/isolation.h \
	engines/libretro/keys.c \
	engines/libretro/keys.h \
	engines/libretro/library.c \
	engines/libretro/library.h \
	engines/libretro/libretro.c \
	engines/libretro/libretro.h \
	engines/libretro/memory.c \
	engines/libretro/memory.h \
	engines/libretro/options.c \
	engines/libretro/options.h \
	engines/libretro/output.c \
	engines/libretro/output.h \
	engines/libretro/power_on.c \
	engines/libretro/power_on.h \
	engines/libretro/snapshot.c \
	engines/libretro/snapshot.h \
	engines/libretro/start.c \
	engines/libretro/start.h
