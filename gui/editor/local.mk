libprogram_la_SOURCES += gui/editor/input_editor.h
