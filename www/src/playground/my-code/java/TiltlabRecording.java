
/** Runs a copy of the solution that notes each line and variable, so that the page can show the first false step. */
class TiltlabRecording {
    // The copy was made from the code in the page's editor, so it is used only if the file still has that code.
    static final int SOURCE_CHECKSUM = Integer.parseInt("@CHECKSUM@");
    static final String STAMP = "@STAMP@";
    // A full copy, and a plainer one in case that does not compile.
    static final String[][] COPIES = {{"@FULL@"}, {"@PLAIN@"}};
    static final String[] RECORDER = {"@RECORDER@"};
    static final String[] VALUES = {"@VALUES@"};
    // The boards on which the page finds the variables that hold the pieces, and those that were asked for.
    static final String[] SAMPLES = {"@SAMPLES@"};
    static final String[] WATCHED = {"@WATCHED@"};
    static final int SAMPLE_STEPS = 6000;
    static final int WATCHED_STEPS = 60_000;
    static final int MOST_RECORD_BYTES = 6 << 20;
    static final long SAMPLE_LIMIT_MS = 1000;
    // A terminal keeps only so many lines.
    static final int MOST_PRINTED = 48_000;

    final String input;
    final int mostSteps;
    String unchangedRun;
    String copyRun;
    List<String> steps;

    TiltlabRecording(String input, int mostSteps, String unchangedRun) {
        this.input = input;
        this.mostSteps = mostSteps;
        this.unchangedRun = unchangedRun;
    }

    /** `suspects` are inputs with their runs. Returns the printout's last part, which has no records if no copy compiles. */
    static String of(Map<String, String> suspects, Path classes, String name, ExecutorService pool) throws Exception {
        System.err.println("Recording its steps...");
        Path copy = compileCopy(classes);
        if (copy == null) return packed(new ArrayList<>(), 0);
        List<TiltlabRecording> recordings = new ArrayList<>();
        for (String input : WATCHED) recordings.add(new TiltlabRecording(input, WATCHED_STEPS, null));
        for (String input : suspects.keySet()) recordings.add(new TiltlabRecording(input, WATCHED_STEPS, suspects.get(input)));
        for (String input : SAMPLES) recordings.add(new TiltlabRecording(input, SAMPLE_STEPS, null));
        List<Future<TiltlabRecording>> started = new ArrayList<>();
        for (TiltlabRecording recording : recordings) started.add(pool.submit(() -> recording.run(copy, classes, name)));
        for (Future<TiltlabRecording> recording : started) recording.get();
        for (int mostSteps = WATCHED_STEPS; ; mostSteps = mostSteps * 3 / 4) {
            String text = packed(recordings, mostSteps);
            if (text.length() <= MOST_PRINTED || mostSteps == 0) return text;
        }
    }

    static Path compileCopy(Path parent) throws IOException {
        for (String[] lines : COPIES) {
            Path folder = Files.createTempDirectory(parent, "copy");
            TiltlabRunner.write(folder.resolve("Recorder.java"), String.join("\n", RECORDER));
            TiltlabRunner.write(folder.resolve("Values.java"), String.join("\n", VALUES));
            if (TiltlabCompiler.compile(String.join("\n", lines), folder, new ByteArrayOutputStream())) return folder;
        }
        return null;
    }

    TiltlabRecording run(Path copy, Path classes, String name) throws Exception {
        Path record = Files.createTempFile(copy, "steps", null);
        copyRun = TiltlabJvm.run(copy, name, input, TiltlabRunner.RUN_LIMIT_MS, TiltlabRunner.QUICK_START,
            "-Dtiltlab.record=" + record, "-Dtiltlab.steps=" + mostSteps, "-Dtiltlab.bytes=" + MOST_RECORD_BYTES);
        steps = Arrays.asList(TiltlabRunner.read(record).split("\n"));
        // A sample that may never end is not worth a long wait.
        boolean mayGiveUp = mostSteps == SAMPLE_STEPS && steps.contains("cut");
        long limitMs = mayGiveUp ? SAMPLE_LIMIT_MS : TiltlabRunner.RUN_LIMIT_MS;
        if (unchangedRun == null) unchangedRun = TiltlabJvm.run(classes, name, input, limitMs);
        return this;
    }

    /** Deflated and in Base64. Samples are cut sooner than the others, since their first steps tell most. */
    static String packed(List<TiltlabRecording> recordings, int mostSteps) throws IOException {
        List<String> parts = new ArrayList<>(Collections.singleton(STAMP));
        for (TiltlabRecording recording : recordings) {
            int kept = Math.min(recording.steps.size(), recording.mostSteps == SAMPLE_STEPS ? mostSteps / 2 : mostSteps);
            String record = String.join("\n", recording.steps.subList(0, kept)) + (kept < recording.steps.size() ? "\ncut\n" : "\n");
            Collections.addAll(parts, recording.input, recording.unchangedRun, recording.copyRun, record);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream deflating = new java.util.zip.DeflaterOutputStream(bytes)) {
            deflating.write(String.join("\0", parts).getBytes(StandardCharsets.UTF_8));
        }
        return "Z" + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
