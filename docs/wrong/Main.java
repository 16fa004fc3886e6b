// A solution to 13459 with one mistake. See ../debugging.md.
import java.util.*;

public class Main {
    static String board = "";

    static int roll(int at, int step) {
        while (board.charAt(at) != 'O' && board.charAt(at + step) != '#') at += step;
        return at;
    }

    static boolean solve(int cols) {
        int hole = board.indexOf('O');
        Set<List<Integer>> layer = Set.of(List.of(board.indexOf('R'), board.indexOf('B')));
        for (int tilts = 0; tilts <= 10; tilts++) {
            Set<List<Integer>> next = new HashSet<>();
            for (List<Integer> state : layer) {
                for (int step : new int[] {-1, -cols, 1, cols}) {
                    int red = roll(state.get(0), step), blue = roll(state.get(1), step);
                    if (blue == hole) continue;
                    if (red == hole) return true;
                    if (red == blue) {
                        if ((state.get(0) - state.get(1)) * step > 0) blue -= step;
                        else red -= step;
                    }
                    next.add(List.of(red, blue));
                }
            }
            layer = next;
        }
        return false;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt(), cols = input.nextInt();
        while (rows-- > 0) board += input.next();
        System.out.println(solve(cols) ? 1 : 0);
    }
}
