
include test/recorder/format/local.mk
include test/recorder/script/local.mk
