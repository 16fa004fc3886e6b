# 13460 wrong_answer wrong_word_for_none
import sys
from solver import fewest

print(max(fewest(sys.stdin.read()), 0))
