#include <stdio.h>

char board[101];
int height, width, hole, seen[100][100], queue[10000][3];

int roll(int at, int step, int other) {
    while (at != hole && board[at + step] != '#' && (at + step != other || other == hole)) at += step;
    return at;
}

// Reads a board, and returns the fewest tilts that win within the limit, or -1.
int fewest(int limit) {
    int head = 0, tail = 1;
    if (scanf("%d %d", &height, &width) != 2) return -1;
    for (int cell = 0; cell < height * width && scanf(" %c", board + cell) == 1; cell++) {
        if (board[cell] == 'R') queue[0][0] = cell;
        if (board[cell] == 'B') queue[0][1] = cell;
        if (board[cell] == 'O') hole = cell;
    }
    int steps[] = {-1, 1, -width, width};
    for (; head < tail && queue[head][2] < limit; head++) {
        for (int way = 0; way < 4; way++) {
            int red = roll(queue[head][0], steps[way], queue[head][1]);
            int blue = roll(queue[head][1], steps[way], red);
            red = roll(red, steps[way], blue);
            if (blue == hole || seen[red][blue]++) continue;
            if (red == hole) return queue[head][2] + 1;
            queue[tail][0] = red;
            queue[tail][1] = blue;
            queue[tail++][2] = queue[head][2] + 1;
        }
    }
    return -1;
}
