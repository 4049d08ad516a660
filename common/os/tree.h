/* Folders with all that is below them. */
#ifndef COMMON_OS_TREE_H
#define COMMON_OS_TREE_H

#include "common/os/path.h"

typedef enum link_policy { SKIP_LINKS, FOLLOW_LINKS } link_policy;

/* Appends the names of the plain files below a folder, from there on, in byte order. More than
 * `limit` of them are an error. */
bool os_list_tree(const char *folder, link_policy links, size_t limit, string_list *names,
                  rp_error *error);

/* Removes as much as it can, and follows no link. */
void os_remove_tree(const char *folder);

#endif
