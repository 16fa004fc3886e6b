// 13460, breadth first.
import java.util.*;

public class Main {
    static Scanner input = new Scanner(System.in);
    // A cell is one number: row * width + column.
    static String board;
    static int width, hole;

    static int stepOf(char way) {
        if (way == 'L') return -1;
        if (way == 'R') return 1;
        return way == 'U' ? -width : width;
    }

    static void readBoard() {
        int height = input.nextInt();
        width = input.nextInt();
        board = "";
        for (int row = 0; row < height; row++) board += input.next();
        hole = board.indexOf('O');
    }

    static int roll(int cell, int step, int other) {
        while (cell != hole && board.charAt(cell + step) != '#') {
            if (cell + step == other && other != hole) break;
            cell += step;
        }
        return cell;
    }

    static int[] tilt(int[] state, char way) {
        int red = state[0], blue = state[1], step = stepOf(way);
        if ((red - blue) * step > 0) {  // the marble ahead rolls first
            red = roll(red, step, blue);
            return new int[] {red, roll(blue, step, red)};
        }
        blue = roll(blue, step, red);
        return new int[] {roll(red, step, blue), blue};
    }

    static int search(int[] start) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start[0], start[1], 0});  // the start
        boolean[][] seen = new boolean[100][100];
        seen[start[0]][start[1]] = true;
        while (!queue.isEmpty()) {
            int[] state = queue.poll();  // the oldest state
            int tilts = state[2];
            for (char way : "LURD".toCharArray()) {
                int[] after = tilt(state, way);
                int red = after[0], blue = after[1];
                if (blue == hole) continue;  // a loss
                if (red == hole) return tilts + 1;  // a win
                if (seen[red][blue]) continue;  // seen before
                seen[red][blue] = true;
                queue.add(new int[] {red, blue, tilts + 1});  // a new state
            }
        }
        return -1;  // every state is tried
    }

    public static void main(String[] args) {
        readBoard();
        int fewest = search(new int[] {board.indexOf('R'), board.indexOf('B')});
        System.out.println(fewest <= 10 ? fewest : -1);
    }
}
