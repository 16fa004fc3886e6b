// 13460 wrong_answer second_answer
#include "solver.c"

int main(void) {
    int tilts = fewest(10);
    if (tilts != -1) printf("%d\n", tilts);
    puts("-1");
}
