#!/bin/sh
# make_names.sh TABLE: prints the header that renames its functions, since a macro cannot expand to a #define.
set -eu

names=$(sed -nE 's/^RP_SDL_((FUNCTION|SPECIAL)\([^,]*, *|VOID\()([A-Za-z0-9_]+),.*/\3/p' "$1")

cat <<END
/* Made from <reprise/${1##*/}>. Do not include it yourself. */
#ifndef REPRISE_SDL_NAMES_H
#define REPRISE_SDL_NAMES_H

#ifdef REPRISE_DISABLE
$(echo "$names" | sed 's/.*/#define rp_& &/')
#else
$(echo "$names" | sed 's/.*/#define & rp_&/')
#endif

#endif
END
