// 13460, breadth first.
#include <deque>
#include <iostream>
#include <set>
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

int search(State start) {
    deque<pair<State, int>> queue = {{start, 0}};  // the start
    set<State> seen = {start};
    while (!queue.empty()) {
        auto [state, tilts] = queue.front();  // the oldest state
        queue.pop_front();
        for (char way : string("LURD")) {
            auto [red, blue] = tilt(state, way);
            if (blue == hole) continue;  // a loss
            if (red == hole) return tilts + 1;  // a win
            if (seen.count({red, blue})) continue;  // seen before
            seen.insert({red, blue});
            queue.push_back({{red, blue}, tilts + 1});  // a new state
        }
    }
    return -1;  // every state is tried
}

int main() {
    readBoard();
    int fewest = search({board.find('R'), board.find('B')});
    cout << (fewest <= 10 ? fewest : -1) << '\n';
}
