// Runs your solution on a few hundred boards, and prints a text to paste back into Tilt Lab.
//
// Put this file beside your own, and run:   java TiltlabRunner.java
// If the folder has several solutions:      java TiltlabRunner.java Main.java
// With Java 8:                              javac TiltlabRunner.java && java TiltlabRunner
//
// Your file is not changed. A copy is compiled in a temporary folder, in which any file that is
// opened is the input. As on a judge, each input gets a JVM of its own.
// If it seems to fail, its steps on a few boards are recorded too.
import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.*;
import java.util.stream.*;
import javax.tools.*;

public class TiltlabRunner {
    static final String HEAD = "@HEAD@";
    // A slash stands for a line break.
    static final String[] INPUTS = {"@INPUTS@"};
    // Only the page judges. These tell which runs are worth recording, and a star stands for any tilts.
    static final String[] ANSWERS = {"@ANSWERS@"};
    static final int FEWEST_RECORDED = 2;
    // So many failures among so many inputs are enough for a diagnosis.
    static final int ENOUGH_FAILURES = 10;
    static final int ENOUGH_INPUTS = 120;
    // With this a JVM starts sooner and runs slower, so it is dropped for a program that takes a while.
    static final String QUICK_START = "-XX:TieredStopAtLevel=1";
    static final long QUICK_LIMIT_MS = 1000;
    static final long RUN_LIMIT_MS = 5000;
    static final long TOTAL_LIMIT_MS = 120_000;
    static final int MOST_AT_ONCE = 12;
    static final int MOST_TIME_OUTS = 3;

    static final AtomicInteger timeOuts = new AtomicInteger();
    static final AtomicInteger failures = new AtomicInteger();
    static volatile boolean isSlow;

    public static void main(String[] args) throws Exception {
        Path solution = args.length > 0 ? Paths.get(args[0]) : findSolution();
        String source = read(solution);
        Path folder = Files.createTempDirectory("tiltlab");
        if (!TiltlabCompiler.compile(source, folder, System.err)) giveUp(solution + " does not compile.");
        String name = TiltlabCompiler.mainClass(folder);
        if (name == null) giveUp(solution + " has no static void main(String[] args).");
        System.err.println("Running " + name + " on " + INPUTS.length + " inputs, for two minutes at most...");
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()));
        List<String> parts;
        try {
            parts = runAll(folder, name, pool);
            Map<String, String> suspects = smallestSuspects(parts);
            boolean isWanted = suspects.size() + TiltlabRecording.WATCHED.length > 0;
            if (isWanted && checksum(source) == TiltlabRecording.SOURCE_CHECKSUM) parts.add(TiltlabRecording.of(suspects, folder, name, pool));
        } finally {
            pool.shutdown();
            delete(folder);
        }
        String report = HEAD + "-" + checksum(source) + "," + String.join(",", parts) + ",END";
        System.err.println("Paste all of this into Tilt Lab:\n");
        System.out.println(report.replaceAll(".{76}", "$0\n"));
    }

    /** The runs of the inputs in their order, as far as they were tried. */
    static List<String> runAll(Path folder, String name, ExecutorService pool) throws Exception {
        long deadline = System.currentTimeMillis() + TOTAL_LIMIT_MS;
        List<Future<String>> outcomes = new ArrayList<>();
        for (int index : IntStream.range(0, INPUTS.length).toArray()) {
            outcomes.add(pool.submit(() -> {
                boolean hasEnough = index >= ENOUGH_INPUTS && failures.get() >= ENOUGH_FAILURES;
                boolean isOver = hasEnough || timeOuts.get() >= MOST_TIME_OUTS || System.currentTimeMillis() > deadline;
                return isOver ? null : tryInput(folder, name, index);
            }));
        }
        List<String> runs = new ArrayList<>();
        for (Future<String> outcome : outcomes) runs.add(outcome.get());
        return runs.contains(null) ? runs.subList(0, runs.indexOf(null)) : runs;
    }

    static String tryInput(Path folder, String name, int index) throws Exception {
        String run = isSlow ? "T" : TiltlabJvm.run(folder, name, INPUTS[index], QUICK_LIMIT_MS, QUICK_START);
        if (run.startsWith("T")) {
            isSlow = true;
            run = TiltlabJvm.run(folder, name, INPUTS[index], RUN_LIMIT_MS);
        }
        if (run.startsWith("T")) timeOuts.incrementAndGet();
        if (isSuspect(run, index)) failures.incrementAndGet();
        return run;
    }

    static boolean isSuspect(String run, int index) throws IOException {
        String printed = URLDecoder.decode(run.substring(1), "UTF-8");
        return !run.startsWith("A") || !printed.replaceAll("[LRUD]+", "*").replaceAll("\\s+", " ").equals(ANSWERS[index]);
    }

    /** Each input with its run. The page shows the smallest failure of one kind, so that of each kind is among them. */
    static Map<String, String> smallestSuspects(List<String> runs) throws IOException {
        List<Integer> indexes = new ArrayList<>();
        for (int index = 0; index < runs.size(); index++) if (isSuspect(runs.get(index), index)) indexes.add(index);
        indexes.sort(Comparator.<Integer>comparingInt(index -> count(INPUTS[index], "#.ORB")).thenComparingInt(index -> count(INPUTS[index], "#")));
        Map<String, String> suspects = new LinkedHashMap<>();
        Set<Character> kinds = new HashSet<>();
        for (int index : indexes) {
            char kind = runs.get(index).replaceFirst("^U", "A").replaceFirst("^[^AT]", "E").charAt(0);
            if (kinds.add(kind) || suspects.size() < FEWEST_RECORDED) suspects.put(INPUTS[index], runs.get(index));
        }
        return suspects;
    }

    static int count(String text, String letters) {
        return text.replaceAll("[^" + letters + "]", "").length();
    }

    /** By this the page tells whether its editor holds the code that was run. It must match the page's own. */
    static int checksum(String source) {
        int sum = 0;
        for (char letter : source.trim().replaceAll("[^!-~\\n]", "").toCharArray()) sum = (sum * 31 + letter) % 999_983;
        return sum;
    }

    static void delete(Path folder) throws IOException {
        for (Path path : filesIn(folder, Comparator.reverseOrder())) path.toFile().delete();
    }

    static List<Path> filesIn(Path folder, Comparator<Path> order) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(order).collect(Collectors.toList());
        }
    }

    static void giveUp(String reason) {
        System.err.println(reason);
        System.exit(2);
    }

    static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    static Path write(Path file, String text) throws IOException {
        return Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    static Path findSolution() throws IOException {
        List<Path> found = new ArrayList<>();
        for (File file : new File(".").listFiles()) {
            boolean isOther = file.getName().endsWith(".java") && !file.getName().startsWith("TiltlabRunner");
            if (isOther && read(file.toPath()).matches("(?s).*void\\s+main\\s*\\(.*")) found.add(file.toPath());
        }
        if (found.size() != 1) giveUp("Name your solution, as in: java TiltlabRunner.java Main.java   Found: " + found);
        return found.get(0);
    }
}
