package org.halfplane.bench;

import static org.halfplane.bench.Processes.HALFPLANE;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Times every command as a whole process on synthetic tables. Given TRAIN.csv TEST.csv TARGET HIDDEN of a numeric table
 * with classes, it instead times {@code train} and {@code predict} beside one scikit-learn script.
 */
public final class CommandsBench {
    private CommandsBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Processes processes = new Processes()) {
            if (args.length == 4) {
                besideThePeer(processes, args);
                return;
            }
            for (int[] size : new int[][] {
                {100, 4, 3}, {100_000, 10, 16}, {1_000_000, 10, 16}, {10_000, 200, 16}, {10_000, 4, 256}
            }) {
                StringBuilder line = new StringBuilder();
                every(processes, size[0], size[1], size[2])
                        .forEach((name, seconds) ->
                                line.append("  ").append(name).append(' ').append(Math.round(100 * seconds) / 100.0));
                Measure.print("%,9d rows × %3d inputs × %3d nodes, seconds:%s", size[0], size[1], size[2], line);
            }
        }
    }

    private static Map<String, Double> every(Processes processes, int rows, int inputs, int nodes) throws IOException {
        Path table = write(processes.file("table.csv"), rows, inputs);
        Path model = processes.file("model.json");
        Map<String, Object[]> commands = new LinkedHashMap<>();
        commands.put("inspect", new Object[] {HALFPLANE, "inspect", table});
        commands.put(
                "train",
                new Object[] {HALFPLANE, "train", table, "--target", "class", "--hidden", nodes, "--out", model});
        commands.put("predict", new Object[] {HALFPLANE, "predict", model, table});
        commands.put("explain", new Object[] {HALFPLANE, "explain", model, table});
        commands.put("plot", new Object[] {HALFPLANE, "plot", model, table, "--out", processes.file("plot.png")});
        commands.put(
                "export",
                new Object[] {HALFPLANE, "export", model, "--format", "onnx", "--out", processes.file("model.onnx")});
        commands.put("compare", new Object[] {
            HALFPLANE, "compare", table, "--target", "class", "--hidden", "0,4", "--scaling", "standard"
        });
        Map<String, Double> seconds = new LinkedHashMap<>();
        commands.forEach((name, command) ->
                seconds.put(name, Measure.seconds(rows > 1_000 ? 1 : 3, () -> processes.run(command))));
        return seconds;
    }

    private static Path write(Path file, int rows, int inputs) throws IOException {
        SplittableRandom random = new SplittableRandom(rows + inputs);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 1; i <= inputs; i++) {
                out.write("x" + i + ",");
            }
            out.write("class\n");
            for (int row = 0; row < rows; row++) {
                double[] x = random.doubles(inputs).toArray();
                for (double value : x) {
                    out.write(Math.round(1e5 * value) / 1e3 + ",");
                }
                out.write(Measure.wavy(x) + 0.3 * random.nextGaussian() > 0 ? "signal\n" : "background\n");
            }
        }
        return file;
    }

    private static void besideThePeer(Processes processes, String[] args) throws IOException, InterruptedException {
        Path model = processes.file("model.json");
        Path out = processes.file("out.csv");
        double ours = Measure.seconds(5, () -> {
            processes.run(
                    HALFPLANE,
                    "train",
                    args[0],
                    "--target",
                    args[2],
                    "--hidden",
                    args[3],
                    "--holdout",
                    0,
                    "--out",
                    model);
            processes.run(HALFPLANE, "predict", model, args[1], "--out", out);
        });
        String python = Peers.python();
        for (String solver : new String[] {"adam", "lbfgs"}) {
            double peer = Measure.seconds(
                    5,
                    () -> processes.run(
                            python,
                            Processes.SCRIPTS.resolve("whole_job.py"),
                            args[0],
                            args[1],
                            args[2],
                            args[3],
                            solver,
                            out));
            Measure.target(
                    peer >= 2 * ours,
                    "train, then predict: %.2f s; one scikit-learn script (%s): %.2f s; %.2f× sooner",
                    ours,
                    solver,
                    peer,
                    peer / ours);
        }
    }
}
