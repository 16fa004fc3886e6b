# 10218, depth first.
import sys


def roll(cell, step):
    while board[cell] != "O" and board[cell + step] != "#":
        cell += step
    return cell


def tilt(balls, way):
    stop = stops[way]
    return frozenset(stop[ball] for ball in balls if stop[ball] != hole)


def search(balls, moves):  # the start
    if len(moves) == 10: return ""  # no tilts are left
    for way in "LURD":  # every way in turn
        if moves.endswith(way): continue
        after = tilt(balls, way)
        if not after: return moves + way  # a win
        found = search(after, moves + way)  # one tilt deeper
        if found: return found
    return ""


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
    print(search(floor, "") or "XHAE")
