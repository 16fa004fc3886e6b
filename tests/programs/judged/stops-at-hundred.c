// 15653 wrong_answer
#include "solver.c"

int main(void) {
    printf("%d\n", fewest(100));
}
