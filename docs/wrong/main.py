# A solution to 13460 with one mistake. See ../debugging.md.
from collections import deque

rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]


def find(symbol):
    return divmod("".join(board).index(symbol), cols)


def roll(row, col, down, right):
    steps = 0
    while board[row][col] != "O" and board[row + down][col + right] != "#":
        row, col, steps = row + down, col + right, steps + 1
    return (row, col), steps


def solve():
    hole = find("O")
    queue, visited = deque([(find("R"), find("B"), 0)]), {find("R")}
    while queue and queue[0][2] < 10:
        red, blue, tilts = queue.popleft()
        for down, right in (0, -1), (-1, 0), (0, 1), (1, 0):
            new_red, red_steps = roll(*red, down, right)
            new_blue, blue_steps = roll(*blue, down, right)
            if new_blue == hole:
                continue
            if new_red == hole:
                return tilts + 1
            if new_red == new_blue:
                behind = (new_red[0] - down, new_red[1] - right)
                new_red, new_blue = (behind, new_blue) if red_steps > blue_steps else (new_red, behind)
            if new_red not in visited:
                visited.add(new_red)
                queue.append((new_red, new_blue, tilts + 1))
    return -1


print(solve())
