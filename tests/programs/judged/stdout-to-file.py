# 13460 wrong_answer output_to_file
import sys
from solver import fewest

sys.stdout = open("output.txt", "w")
print(fewest(sys.stdin.read()))
