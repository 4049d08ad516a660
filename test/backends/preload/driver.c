/* A library that does not use SDL, and so stands for a driver. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

long driver_work(void);

long driver_work(void)
{
    usleep(1000);
    srand((unsigned)getpid());
    const long date = time(NULL);
    return rand() >= 0 ? date : 0;
}
