// 13460 wrong_answer output_to_file
#include "solver.c"

int main(void) {
    freopen("output.txt", "w", stdout);
    printf("%d\n", fewest(10));
}
