/* The words of each event, in one table that serves both reading and writing. */
#ifndef RECORDER_SCRIPT_SYNTAX_H
#define RECORDER_SCRIPT_SYNTAX_H

#include "common/names.h"

#include <reprise/input.h>

#include <stddef.h>

enum { MAX_OPERANDS = 3, FLAG_COUNT = 4 };

typedef enum operand_kind {
    OPERAND_NUMBER,
    OPERAND_POSITION, /* these two may have a fraction */
    OPERAND_MOTION,
    OPERAND_CONTROL,
    OPERAND_FLAGS,
    OPERAND_TEXT
} operand_kind;

/* One bit of an event's value. */
typedef struct named_flag {
    const char *name;
    int32_t bit;
} named_flag;

typedef struct operand {
    const char *what;
    operand_kind kind;
    size_t member; /* the offset of an int32_t in rp_event */
    int32_t low, high;
    int32_t bias; /* a script writes the member plus this */
    control_kind control;
    named_flag flags[FLAG_COUNT];
} operand;

/* NOUN [DEVICE] [VERB] OPERANDS [OPTION OPERANDS] */
typedef struct syntax {
    rp_event_type type;
    const char *noun;
    const char *verb;
    const operand *operands[MAX_OPERANDS];
    const char *option;
    const operand *optional[MAX_OPERANDS];
    int32_t value;         /* where the verb decides it, or the option is left out */
    const operand *device; /* which of several it is, or NULL */
} syntax;

/* Rows of one noun stand together. The last row has no noun. */
extern const syntax syntaxes[];

#endif
