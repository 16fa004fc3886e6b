// 10218, breadth first.
#include <deque>
#include <iostream>
#include <set>
#include <string>
using namespace std;
using Balls = set<int>;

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

Balls tilt(const Balls& balls, char way) {
    int step = stepOf(way);
    Balls after;
    for (int cell : balls) {
        while (cell != hole && board[cell + step] != '#') cell += step;
        if (cell != hole) after.insert(cell);
    }
    return after;
}

string search(Balls start) {
    deque<pair<Balls, string>> queue = {{start, ""}};  // the start
    set<Balls> seen = {start};
    while (!queue.empty()) {
        auto [balls, moves] = queue.front();  // the oldest state
        queue.pop_front();
        for (char way : string("LURD")) {
            Balls after = tilt(balls, way);
            if (after.empty()) return moves + way;  // a win
            if (seen.count(after)) continue;  // seen before
            seen.insert(after);
            queue.push_back({after, moves + way});  // a new state
        }
    }
    return "";  // every state is tried
}

int main() {
    int mazes;
    cin >> mazes;
    while (mazes--) {
        readBoard();
        Balls everywhere;
        for (int cell = 0; cell < height * width; cell++) {
            if (board[cell] == '.') everywhere.insert(cell);
        }
        string answer = search(everywhere);
        cout << (answer.empty() || answer.size() > 10 ? "XHAE" : answer) << '\n';
    }
}
