/* The manual page and the bash completion, made from the tables of commands and flags. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

void manual_print_page(const char *docs_folder);
void manual_print_completion(void);

#endif
