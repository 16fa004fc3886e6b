# 13460 passed input_ignored
import sys
from solver import fewest

sys.stdin = open("/Users/student/my boards/input.txt")
height, width = map(int, input().split())
rows = " ".join(input() for _ in range(height))
print(fewest(f"{height} {width} {rows}"))
sys.exit()
