# 13460 passed
# It uses descriptors and a file, finds nothing of an earlier run, and ends by an exit that cannot be caught.
import math, os
from solver import fewest

assert not hasattr(math, "has_run")
math.has_run = True

answer = fewest(os.read(0, 1 << 16).decode())
print("answer", answer, file=open(os.devnull, "w"))
try:
    os.write(1, b"%d\n" % answer)
    os._exit(0)
finally:
    os.write(1, b"after the end\n")
