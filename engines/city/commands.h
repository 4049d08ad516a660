/* The commands of the mission language: how each is written, and what it does. */
#ifndef ENGINES_CITY_COMMANDS_H
#define ENGINES_CITY_COMMANDS_H

#include "engines/city/mission.h"

/* A pattern has a letter for each operand: that of a type, or one of these. */
enum {
    ROLE_VARIABLE = '=', /* that the command writes to, of one of its types */
    ROLE_VALUE = '*',    /* of one of the command's types */
    ROLE_SAME = '~',     /* of the first operand's type */
    ROLE_FACTOR = 'x',   /* an integer for an integer, and otherwise a number */
    ROLE_PLACE = 'p',    /* a vector on the island, or an actor */
    ROLE_CHOICE = 'c',
    ROLE_LABEL = 'l',
    ROLE_JUMP = 'g',    /* the word goto and a label */
    ROLE_OPTIONAL = '?' /* the line may end here */
};

typedef struct choices {
    const char *description;
    const char *words[8]; /* up to a NULL */
} choices;

/* A command as it is run. */
typedef struct call {
    mission *script;
    const instruction *source;
    value_type type; /* of the first operand */
    value *variable;
    value values[MAX_OPERANDS];
    const char *next_file; /* set by a command after which another mission starts */
} call;

typedef struct command {
    const char *name;
    const char *pattern;
    void (*run)(call *made);
    const char *types;
    const choices *offered;
    bool (*holds)(const world *city, const trigger *armed); /* for those that follow `on` */
} command;

/* Up to an entry without a name. */
extern const command mission_commands[];

/* The result as a value of that type; where it does not fit, the run fails. */
int32_t command_check_range(mission *script, value_type type, int64_t result);

#endif
