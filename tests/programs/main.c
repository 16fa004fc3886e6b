// 13460, as students write it in C: depth first, with a file left open.
#include <stdio.h>

char board[121];
int rows, cols, best = 11;

int roll(int at, int step) {
    while (board[at] != 'O' && board[at + step] != '#') at += step;
    return at;
}

void search(int old_red, int old_blue, int tilts, int last) {
    int steps[] = {-cols, cols, -1, 1};
    for (int way = 0; way < 4 && tilts < 10; way++) {
        if (last >= 0 && way / 2 == last / 2) continue;
        int step = steps[way], red = roll(old_red, step), blue = roll(old_blue, step);
        if (board[blue] == 'O') continue;
        if (board[red] == 'O') {
            if (tilts + 1 < best) best = tilts + 1;
            continue;
        }
        if (red == blue && (old_red - old_blue) * step > 0) blue -= step;
        else if (red == blue) red -= step;
        search(red, blue, tilts + 1, way);
    }
}

int main() {
    int red, blue;
    freopen("input.txt", "r", stdin);
    scanf("%d %d", &rows, &cols);
    for (int at = 0; at < rows * cols; at++) {
        scanf(" %c", &board[at]);
        if (board[at] == 'R') red = at;
        if (board[at] == 'B') blue = at;
    }
    search(red, blue, 0, -1);
    printf("%d\n", best > 10 ? -1 : best);
}
