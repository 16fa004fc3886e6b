// 13460, depth first.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
using State = pair<int, int>;

// A cell is one number: row * width + column.
string board;
int height, width, hole;

int stepOf(char way) {
    if (way == 'L') return -1;
    if (way == 'R') return 1;
    return way == 'U' ? -width : width;
}

void readBoard() {
    cin >> height >> width;
    board = "";
    for (int row = 0; row < height; row++) {
        string line;
        cin >> line;
        board += line;
    }
    hole = board.find('O');
}

int roll(int cell, int step, int other) {
    while (cell != hole && board[cell + step] != '#') {
        if (cell + step == other && other != hole) break;
        cell += step;
    }
    return cell;
}

State tilt(State state, char way) {
    auto [red, blue] = state;
    int step = stepOf(way);
    if ((red - blue) * step > 0) {  // the marble ahead rolls first
        red = roll(red, step, blue);
        return {red, roll(blue, step, red)};
    }
    blue = roll(blue, step, red);
    return {roll(red, step, blue), blue};
}

int best = 11;

void search(State state, int tilts, char last) {  // the start
    if (tilts == 10) return;  // no tilts are left
    for (char way : string("UDLR")) {  // every way in turn
        if (way == last) continue;
        auto [red, blue] = tilt(state, way);
        if (blue == hole) continue;  // a loss
        if (red == hole) {
            best = min(best, tilts + 1);  // a win
            continue;
        }
        search({red, blue}, tilts + 1, way);  // one tilt deeper
    }
}

int main() {
    readBoard();
    search({board.find('R'), board.find('B')}, 0, ' ');
    cout << (best <= 10 ? best : -1) << '\n';
}
