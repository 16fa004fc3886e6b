def search(state, n, last):
  if n == 10: return
  for way in "UDLR":
    if way == last: continue
    red, blue = tilt(state, way)
    if blue == HOLE: continue
    if red == HOLE: wins.add(n + 1)
    else: search((red, blue), n + 1, way)
