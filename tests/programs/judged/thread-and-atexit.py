# 13460 passed
# A thread that nobody joins recurses deeply and works out the answer, which an exit handler prints.
import atexit, functools, queue, sys, threading
from solver import fewest


@functools.lru_cache(None)
def depth(calls):
    return calls and 1 + depth(calls - 1)


class Solver(threading.Thread):
    def run(self):
        assert depth(1500) == 1500
        answers.append(fewest(inputs.get()))
        sys.exit(1)


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
inputs = queue.Queue()
answers = []
atexit.register(lambda: print(answers[0]))
Solver().start()
inputs.put(sys.stdin.read())
