def fewest(text):
    _, width, *rows = text.split()
    board = "".join(rows)

    def roll(cell, step):
        while board[cell] != "O" and board[cell + step] != "#":
            cell += step
        return cell

    level = {(board.index("R"), board.index("B"))}
    for tilts in range(1, 11):
        following = set()
        for old_red, old_blue in level:
            for step in (-1, 1, -int(width), int(width)):
                red, blue = roll(old_red, step), roll(old_blue, step)
                if board[blue] == "O":
                    continue
                if board[red] == "O":
                    return tilts
                if red == blue and (old_red - old_blue) * step > 0:
                    blue -= step
                elif red == blue:
                    red -= step
                following.add((red, blue))
        level = following
    return -1
