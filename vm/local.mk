libprogram_la_SOURCES += \
	vm/catalog.c \
	vm/catalog.h \
	vm/loop.c \
	vm/loop.h \
	vm/user_files.c \
	vm/user_files.h \
	vm/vm.c \
	vm/vm.h
