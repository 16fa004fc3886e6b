// 13460, depth first.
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

    static int best = 11;

    static void search(int[] state, int tilts, char last) {  // the start
        if (tilts == 10) return;  // no tilts are left
        for (char way : "UDLR".toCharArray()) {  // every way in turn
            if (way == last) continue;
            int[] after = tilt(state, way);
            int red = after[0], blue = after[1];
            if (blue == hole) continue;  // a loss
            if (red == hole) {
                best = Math.min(best, tilts + 1);  // a win
                continue;
            }
            search(after, tilts + 1, way);  // one tilt deeper
        }
    }

    public static void main(String[] args) {
        readBoard();
        search(new int[] {board.indexOf('R'), board.indexOf('B')}, 0, ' ');
        System.out.println(best <= 10 ? best : -1);
    }
}
