// 10218, breadth first.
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

    static BitSet tilt(BitSet balls, char way) {
        int step = stepOf(way);
        BitSet after = new BitSet();
        for (int ball = balls.nextSetBit(0); ball >= 0; ball = balls.nextSetBit(ball + 1)) {
            int cell = ball;
            while (cell != hole && board.charAt(cell + step) != '#') cell += step;
            if (cell != hole) after.set(cell);
        }
        return after;
    }

    static String search(BitSet start) {
        Queue<BitSet> queue = new ArrayDeque<>();
        queue.add(start);  // the start
        Map<BitSet, String> seen = new HashMap<>();
        seen.put(start, "");
        while (!queue.isEmpty()) {
            BitSet balls = queue.poll();  // the oldest state
            String moves = seen.get(balls);
            for (char way : "LURD".toCharArray()) {
                BitSet after = tilt(balls, way);
                if (after.isEmpty()) return moves + way;  // a win
                if (seen.containsKey(after)) continue;  // seen before
                seen.put(after, moves + way);
                queue.add(after);  // a new state
            }
        }
        return "";  // every state is tried
    }

    public static void main(String[] args) {
        for (int mazes = input.nextInt(); mazes > 0; mazes--) {
            readBoard();
            BitSet everywhere = new BitSet();
            for (int cell = 0; cell < board.length(); cell++) everywhere.set(cell, board.charAt(cell) == '.');
            String answer = search(everywhere);
            System.out.println(answer.isEmpty() || answer.length() > 10 ? "XHAE" : answer);
        }
    }
}
