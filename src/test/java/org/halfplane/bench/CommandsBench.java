package org.halfplane.bench;

import static org.halfplane.bench.Processes.HALFPLANE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.bench.Timing.Cost;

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
            List<Map<String, Cost>> costs = new ArrayList<>();
            for (int[] size : Timing.SIZES) {
                costs.add(every(processes, size[0], size[1], size[2]));
            }
            Timing.costs(costs);
        }
    }

    private static Map<String, Cost> every(Processes processes, int rows, int inputs, int nodes) throws IOException {
        Path table = Timing.table(processes.file("table.csv"), rows, inputs);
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
        Map<String, Cost> costs = new LinkedHashMap<>();
        commands.forEach((name, command) -> {
            double[] megabytes = {0};
            double seconds =
                    Timing.seconds(rows > 100_000 ? 1 : 3, () -> megabytes[0] = processes.peakMegabytes(command));
            costs.put(name, new Cost(seconds, megabytes[0]));
        });
        return costs;
    }

    private static void besideThePeer(Processes processes, String[] args) throws IOException, InterruptedException {
        Path model = processes.file("model.json");
        Path out = processes.file("out.csv");
        double ours = Timing.seconds(5, () -> {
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
            double peer = Timing.seconds(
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
            Timing.target(
                    peer >= 2 * ours,
                    "train, then predict: %.2f s; one scikit-learn script (%s): %.2f s; %.2f× sooner",
                    ours,
                    solver,
                    peer,
                    peer / ours);
        }
    }
}
