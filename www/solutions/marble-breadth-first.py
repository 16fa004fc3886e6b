# 13460, breadth first.
import sys
from collections import deque

_, width, *lines = sys.stdin.read().split()
# A cell is one number: row * width + column.
board = "".join(lines)
STEP = {"L": -1, "U": -int(width), "R": 1, "D": int(width)}
HOLE = board.index("O")


def roll(cell, step, other):
    while cell != HOLE and board[cell + step] != "#":
        if cell + step == other and other != HOLE:
            break
        cell += step
    return cell


def tilt(state, way):
    red, blue = state
    step = STEP[way]
    if (red - blue) * step > 0:  # the marble ahead rolls first
        red = roll(red, step, blue)
        return red, roll(blue, step, red)
    blue = roll(blue, step, red)
    return roll(red, step, blue), blue


def search(start):
    queue = deque([(start, 0)])  # the start
    seen = {start}
    while queue:
        state, tilts = queue.popleft()  # the oldest state
        for way in "LURD":
            red, blue = tilt(state, way)
            if blue == HOLE: continue  # a loss
            if red == HOLE: return tilts + 1  # a win
            if (red, blue) in seen: continue  # seen before
            seen.add((red, blue))
            queue.append(((red, blue), tilts + 1))  # a new state
    return -1  # every state is tried


fewest = search((board.index("R"), board.index("B")))
print(fewest if fewest <= 10 else -1)
