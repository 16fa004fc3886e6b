// 13460 passed
#include "solver.c"

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    printf("%d\n", fewest(10));
}
