# 10218, breadth first.
import sys
from collections import deque


def roll(cell, step):
    while board[cell] != "O" and board[cell + step] != "#":
        cell += step
    return cell


def tilt(balls, way):
    stop = stops[way]
    return frozenset(stop[ball] for ball in balls if stop[ball] != hole)


def search(start):
    queue = deque([(start, "")])  # the start
    seen = {start}
    while queue:
        balls, moves = queue.popleft()  # the oldest state
        for way in "LURD":
            after = tilt(balls, way)
            if not after: return moves + way  # a win
            if after in seen: continue  # seen before
            seen.add(after)
            queue.append((after, moves + way))  # a new state
    return ""  # every state is tried


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height = int(next(words))
    width = int(next(words))
    # A cell is one number: row * width + column.
    board = "".join(next(words) for _ in range(height))
    hole = board.index("O")
    floor = frozenset(cell for cell, tile in enumerate(board) if tile == ".")
    steps = {"L": -1, "U": -width, "R": 1, "D": width}
    stops = {way: {cell: roll(cell, step) for cell in floor} for way, step in steps.items()}
    answer = search(floor)
    print(answer if 0 < len(answer) <= 10 else "XHAE")
