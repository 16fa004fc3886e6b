# 13460, depth first.
import sys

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


def search(state, tilts, last):  # the start
    global best
    if tilts == 10: return  # no tilts are left
    for way in "UDLR":  # every way in turn
        if way == last: continue
        red, blue = tilt(state, way)
        if blue == HOLE: continue  # a loss
        if red == HOLE:
            best = min(best, tilts + 1)  # a win
            continue
        search((red, blue), tilts + 1, way)  # one tilt deeper


best = 11
search((board.index("R"), board.index("B")), 0, "")
print(best if best <= 10 else -1)
