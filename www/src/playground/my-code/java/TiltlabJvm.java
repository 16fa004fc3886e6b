
/** Runs the compiled solution on one input, in a JVM of its own. */
class TiltlabJvm {
    static final String[] FLAGS = {
        "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
        // Java 8 lacks the next two flags.
        "-XX:+IgnoreUnrecognizedVMOptions",
        // A short run then spends no time on compiling what it has nearly finished with.
        "-XX:CompileThresholdScaling=10",
        // A stack overflow otherwise takes several times the time and the memory.
        "-XX:StackReservedPages=0",
    };
    // An endless recursion takes seconds to fill the judge's stack, so a smaller one is tried first.
    static final String FIRST_STACK = "-Xss64m";
    static final String JUDGE_STACK = "-Xss512m";
    static final int MAX_OUTPUT = 1 << 20;
    static final int KEPT_OUTPUT = 60;
    static final int KEPT_ERRORS = 3;

    static final AtomicInteger errorsTold = new AtomicInteger();
    static boolean recursesEndlessly;

    /** A letter for how it ended, then what it printed, and after a colon its error. */
    static String run(Path classes, String name, String input, long limitMs, String... flags) throws Exception {
        String run = runWithStack(FIRST_STACK, classes, name, input, limitMs, flags);
        if (!run.startsWith("R")) return run;
        // One at a time, since each may take the memory of the whole stack.
        synchronized (TiltlabJvm.class) {
            if (recursesEndlessly) return run;
            String deeper = runWithStack(JUDGE_STACK, classes, name, input, TiltlabRunner.RUN_LIMIT_MS, flags);
            recursesEndlessly = deeper.matches("[RTM].*");
            return recursesEndlessly ? run : deeper;
        }
    }

    static String runWithStack(String stack, Path classes, String name, String input, long limitMs, String[] flags) throws Exception {
        Path folder = Files.createTempDirectory(classes, "run");
        File in = TiltlabRunner.write(folder.resolve("input"), input.replace('/', '\n')).toFile();
        File out = folder.resolve("tiltlab.out").toFile();
        File err = folder.resolve("tiltlab.err").toFile();
        String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(Arrays.asList(java, stack));
        Collections.addAll(command, FLAGS);
        Collections.addAll(command, flags);
        Collections.addAll(command, "-cp", classes.toString(), "tiltlab.Hooks", name);
        Process process = new ProcessBuilder(command)
            .directory(folder.toFile()).redirectInput(in).redirectOutput(out).redirectError(err).start();
        // Steps are counted, and not the clock's time, so that a computer that sleeps uses up no limit.
        boolean hasEnded = false;
        for (int waited = 0; !hasEnded && waited < limitMs && out.length() <= MAX_OUTPUT; waited += 100) {
            hasEnded = process.waitFor(100, TimeUnit.MILLISECONDS);
        }
        int status = process.destroyForcibly().waitFor();
        boolean isFlood = out.length() > MAX_OUTPUT;
        boolean hasRead = !Files.exists(folder.resolve("unread"));
        String printed = encoded(ends(tail(out).trim()));
        String error = describe(tail(err));
        TiltlabRunner.delete(folder);
        if (isFlood) return "F";
        if (!hasEnded) return "T" + printed;
        // An exception that ends another thread leaves the status at 0.
        if (status == 0 && (error.isEmpty() || !printed.isEmpty())) return (hasRead ? "A" : "U") + printed;
        if (error.isEmpty()) return "S" + printed;
        if (error.startsWith("java.lang.StackOverflowError")) return "R" + printed;
        if (error.startsWith("java.lang.OutOfMemoryError")) return "M" + printed;
        return "E" + printed + ":" + (errorsTold.getAndIncrement() < KEPT_ERRORS ? encoded(error) : "");
    }

    static String tail(File file) throws IOException {
        try (RandomAccessFile source = new RandomAccessFile(file, "r")) {
            byte[] bytes = new byte[(int) Math.min(source.length(), MAX_OUTPUT)];
            source.seek(source.length() - bytes.length);
            source.readFully(bytes);
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    /** The answer is at one end or the other of any debugging prints. */
    static String ends(String text) {
        if (text.length() <= 3 * KEPT_OUTPUT) return text;
        return text.substring(0, KEPT_OUTPUT) + " ... " + text.substring(text.length() - KEPT_OUTPUT);
    }

    /** The uncaught exception and its line in the solution, or nothing if there is none. */
    static String describe(String errors) {
        Matcher exception = Pattern.compile("Exception in thread \".*?\" (.*)").matcher(errors);
        if (!exception.find()) return "";
        Matcher frame = Pattern.compile("at .*\\(Solution\\.java:\\d+\\)").matcher(errors);
        return exception.group(1) + (frame.find(exception.end()) ? "\n    " + frame.group() : "");
    }

    static String encoded(String text) throws IOException {
        return URLEncoder.encode(text.replace("\r", ""), "UTF-8");
    }
}
