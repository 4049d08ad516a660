libcore_la_SOURCES += \
	recorder/format/channels.c \
	recorder/format/channels.h \
	recorder/format/check_block.c \
	recorder/format/check_block.h \
	recorder/format/header.c \
	recorder/format/header.h \
	recorder/format/input_block.c \
	recorder/format/input_block.h \
	recorder/format/notes.c \
	recorder/format/notes.h \
	recorder/format/picture.c \
	recorder/format/picture.h \
	recorder/format/reader.c \
	recorder/format/reader.h \
	recorder/format/record.h \
	recorder/format/search.c \
	recorder/format/search.h \
	recorder/format/writer.c \
	recorder/format/writer.h \
	recorder/recording.c \
	recorder/recording.h \
	recorder/script/compile.h
