/* The benchmark's baseline: the plain recursion, writing each move into a buffer and storing nothing. */
#include <stdio.h>
#include <stdlib.h>

static unsigned char buffer[1 << 16];

/* The count is passed along rather than kept in memory, which is the faster way. */
static unsigned long long solve(int disks, int from, int to, int spare, unsigned long long count) {
    if (disks == 0) {
        return count;
    }
    count = solve(disks - 1, from, spare, to, count);
    buffer[count % sizeof buffer] = 16 * from + to;
    return solve(disks - 1, spare, to, from, count + 1);
}

int main(int argc, char **argv) {
    unsigned long long count = solve(argc > 1 ? atoi(argv[1]) : 0, 0, 2, 1, 0);
    /* Reading the buffer keeps the compiler from dropping the writes. */
    unsigned sum = 0;
    for (size_t i = 0; i < sizeof buffer; i++) {
        sum += buffer[i];
    }
    printf("%llu %u\n", count, sum);
    return 0;
}
