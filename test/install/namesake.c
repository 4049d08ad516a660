/* A game whose own functions have the names of some inside the library. */
#include <reprise/reprise.h>

#include <stdio.h>

int error_set(void);
int put_u8(void);

static int calls;

int error_set(void)
{
    return ++calls;
}

int put_u8(void)
{
    return ++calls;
}

int main(int argc, char **argv)
{
    const rp_setup setup = rp_setup_named("namesake");
    rp_error error;
    rp_system *system = rp_open(&setup, &argc, argv, &error);
    if (!system) {
        fprintf(stderr, "%s\n", error.message);
        return (int)error.status;
    }
    while (rp_present(system, NULL))
        rp_delay_ms(system, 1);
    const rp_status status = rp_close(system, NULL);
    printf("calls from the library: %d\n", calls);
    return (int)status;
}
