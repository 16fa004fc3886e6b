// A solution to 10218 with one mistake. See ../debugging.md.
#include <iostream>
#include <set>
#include <string>

std::string board, moves;
int cols;

bool solve(const std::set<int>& balls, int last) {
    if (balls.empty()) return true;
    if (moves.size() == 10) return false;
    const int steps[] = {-1, -cols, 1, cols};
    for (int tilt = 0; tilt < 4; tilt++) {
        if (last >= 0 && tilt % 2 == last % 2) continue;
        std::set<int> after;
        for (int at : balls) {
            while (board[at] != 'O' && board[at + steps[tilt]] != '#') at += steps[tilt];
            if (board[at] != 'O') after.insert(at);
        }
        moves += "LURD"[tilt];
        if (solve(after, tilt)) return true;
        moves.pop_back();
    }
    return false;
}

int main() {
    int count, rows;
    for (std::cin >> count; count--;) {
        std::cin >> rows >> cols;
        board = moves = "";
        for (std::string row; rows-- && std::cin >> row;) board += row;
        std::set<int> balls;
        for (int at = 0; at < int(board.size()); at++)
            if (board[at] == '.') balls.insert(at);
        std::cout << (solve(balls, -1) ? moves : "XHAE") << '\n';
    }
}
