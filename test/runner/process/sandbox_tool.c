/* What the tests of confinement and backtraces need besides Reprise:
 *
 *     sandbox-tool version          prints the kernel's version of Landlock, or -1
 *     sandbox-tool hide COMMAND...  runs the command as if the kernel had no Landlock
 *     sandbox-tool refuse-ptrace COMMAND...  runs it as a container that forbids ptrace() would
 *     sandbox-tool listen           prints a port on the loopback, and then a line for each caller
 */
#include <errno.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void run_without(unsigned system_call, unsigned error, char **command)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, system_call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0)
        execvp(command[0], command);
}

static void listen_on_loopback(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, 1) != 0 || getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        return;
    dprintf(STDOUT_FILENO, "%d\n", ntohs(address.sin_port));
    for (int caller; (caller = accept(listener, NULL, NULL)) >= 0; close(caller))
        dprintf(STDOUT_FILENO, "called\n");
}

int main(int argc, char **argv)
{
    if (argc > 2 && strcmp(argv[1], "hide") == 0)
        run_without(SYS_landlock_create_ruleset, ENOSYS, argv + 2);
    else if (argc > 2 && strcmp(argv[1], "refuse-ptrace") == 0)
        run_without(SYS_ptrace, EPERM, argv + 2);
    else if (argc > 1 && strcmp(argv[1], "listen") == 0)
        listen_on_loopback();
    else
        return printf("%ld\n", syscall(SYS_landlock_create_ruleset, NULL, 0,
                                       LANDLOCK_CREATE_RULESET_VERSION)) < 0;
    perror(argv[1]);
    return EXIT_FAILURE;
}
