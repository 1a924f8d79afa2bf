package org.halfplane.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.halfplane.Tables;
import org.halfplane.math.Warmup;
import org.halfplane.plot.View;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.CountedThreads;
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.Display;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.MainView;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.workflow.Hand;
import org.halfplane.workflow.Stroke;
import org.halfplane.workflow.Workspace;
import org.hipparchus.stat.StatUtils;

/**
 * Times the real window, which needs a display of at least 1600×1200. A frame counts when a pulse of JavaFX finds a
 * new picture in the plot. A pulse only starts once the one before has been rendered, so these are frames as presented.
 */
public final class WindowBench {
    private static final int PLOT = 900;
    private static final long DRAG_NANOS = 3_000_000_000L;

    private final CountedThreads jobs = new CountedThreads(Platform::runLater);
    private final Workbench bench = new Workbench(Tables.triangle(), jobs.threads());
    private final MainView view = new MainView(bench, new ScriptedDialogs());
    private final Stage stage = new Stage();
    private final FigureView<RegionLayout> plot;
    private boolean warm;

    private WindowBench() {
        view.attach(stage, new Scene(view, 1600, 1170));
        stage.show();
        plot = findPlot();
    }

    public static void main(String[] args) {
        System.setProperty("prism.order", "sw");
        System.setProperty("java.awt.headless", "true");
        Warmup.inBackground();
        Platform.startup(() -> {});
        WindowBench window = onFx(WindowBench::new);
        window.settle();
        if (args.length > 0) {
            // One size alone, as ROWS INPUTS NODES.
            window.drag(Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
            System.exit(0);
        }
        window.retrainTheTriangle();
        for (int[] size :
                new int[][] {{100_000, 2, 16}, {100, 2, 3}, {100_000, 10, 16}, {10_000, 200, 64}, {10_000, 2, 256}}) {
            window.drag(size[0], size[1], size[2]);
        }
        window.interactWhileTraining();
        for (int rows : new int[] {100, 100_000, 1_000_000}) {
            window.tabs(rows);
        }
        System.exit(0);
    }

    private static Workspace problem(int rows, int inputs, int nodes) {
        return Tables.open(
                Tables.uniform(
                        rows, inputs, p -> Math.hypot(p[0] - 5, p[1] - 5) + 0.2 * Math.sin(1e4 * p[inputs - 1]) < 3.5),
                r -> r.hidden = nodes);
    }

    private void retrainTheTriangle() {
        double[] millis = new double[21];
        // The first twenty are not counted: the compiler is still at work.
        for (int i = -20; i < millis.length; i++) {
            int nodes = 4 - Math.floorMod(i, 2);
            millis[Math.max(0, i)] = until(() -> bench.changeRecipe("Nodes", r -> r.hidden = nodes), pulse -> {
                var drawn = plot.drawn().orElseThrow().scene().model();
                return drawn.network().hidden() == nodes && drawn.isAsTrained();
            });
            until(() -> {}, pulse -> isAtRest());
        }
        report(
                "setting changed, to the retrained triangle on screen",
                "%.0f ms (median)",
                StatUtils.percentile(millis, 50));
    }

    private void drag(int rows, int inputs, int nodes) {
        load(problem(rows, inputs, nodes));
        for (int attempt = 0; attempt < 2; attempt++) {
            onFx(() -> {
                var box = plot.drawn().orElseThrow().axes().box();
                stage.setWidth(stage.getWidth() + PLOT - box.width());
                stage.setHeight(stage.getHeight() + PLOT - box.height());
                return box;
            });
            frames(300_000_000, pulse -> {});
        }
        var box = onFx(() -> plot.drawn().orElseThrow().axes().box());
        String what = String.format(
                Locale.ROOT,
                "%,d rows × %d inputs × %d nodes, %.0f×%.0f: ",
                rows,
                inputs,
                nodes,
                box.width(),
                box.height());
        IntConsumer beta = pulse -> bench.drag("β", now -> now.withBeta(Math.exp(1 + Math.sin(pulse / 20.0))));
        // The first drag of all also waits out the compiler.
        frames(warm ? DRAG_NANOS / 3 : 7 * DRAG_NANOS, beta);
        warm = true;
        report(what + "dragging β", "%.1f frames/s", frames(DRAG_NANOS, beta).perSecond());
        report(
                what + "dragging a line",
                "%.1f frames/s",
                frames(
                                DRAG_NANOS,
                                pulse -> bench.drag(
                                        "Line",
                                        now -> Hand.move(now, 0, new Stroke(0, 5 + 3 * Math.sin(pulse / 20.0), 10, 5))))
                        .perSecond());
        report(what + "panning", "%.1f frames/s", frames(DRAG_NANOS, this::pan).perSecond());
    }

    private void pan(int pulse) {
        double shift = Math.sin(pulse / 20.0);
        bench.look(look -> look.zoomed(new View.Zoom(shift, 10 + shift, 0, 10)));
    }

    private void interactWhileTraining() {
        load(problem(1_000_000, 10, 16));
        Frames frames = frames(2 * DRAG_NANOS, pulse -> {
            bench.training().train();
            pan(pulse);
        });
        report(
                "panning while training on 1,000,000 rows",
                "longest frame %.0f ms, %.1f pictures/s",
                frames.longest(),
                frames.perSecond());
        double[] millis = new double[5];
        for (int i = 0; i < millis.length; i++) {
            onFx(() -> {
                bench.training().stop();
                return bench;
            });
            frames(300_000_000L * (i + 1), pulse -> bench.training().train());
            millis[i] = until(bench.training()::stop, pulse -> !isTrainerAtWork());
        }
        report("stop, until no thread is training", "%.0f ms (worst of 5)", StatUtils.max(millis));
    }

    private static boolean isTrainerAtWork() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(stack -> List.of(stack).stream())
                .anyMatch(frame -> frame.getClassName().equals("org.halfplane.workflow.Run"));
    }

    private void tabs(int rows) {
        Workspace workspace = problem(rows, 10, 16);
        String what = String.format(Locale.ROOT, "%,d rows × 10 inputs × 16 nodes: ", rows);
        report(what + "trained and drawn", "%.0f ms", load(workspace));
        for (Display.Tab tab :
                List.of(Display.Tab.HIDDEN_SPACE, Display.Tab.EVALUATE, Display.Tab.TABLE, Display.Tab.REGIONS)) {
            report(
                    what + tab.title() + " tab",
                    "%.0f ms",
                    until(() -> bench.display().tabProperty().set(tab), pulse -> pulse > 1 && isAtRest()));
        }
    }

    private double load(Workspace workspace) {
        return until(
                () -> bench.load("Load", progress -> workspace),
                pulse -> bench.workspace().table() == workspace.table() && isAtRest());
    }

    private void settle() {
        until(() -> {}, pulse -> pulse > 10 && isAtRest());
    }

    /** No job is at work, and none has a result on its way. */
    private boolean isAtRest() {
        return jobs.outstanding() == 0;
    }

    @SuppressWarnings("unchecked")
    private FigureView<RegionLayout> findPlot() {
        return (FigureView<RegionLayout>) view.lookup("#regions");
    }

    /** Milliseconds from the action to the pulse that finds the condition true, which is the one that presents it. */
    private static double until(Runnable action, Predicate<Integer> done) {
        long[] start = {0};
        pulses(pulse -> {
            if (pulse == 0) {
                start[0] = System.nanoTime();
                action.run();
            }
            return pulse > 0 && done.test(pulse);
        });
        return (System.nanoTime() - start[0]) / 1e6;
    }

    private record Frames(double perSecond, double longest) {}

    private Frames frames(long nanos, IntConsumer hand) {
        List<Long> times = new ArrayList<>();
        Object[] seen = {this};
        int[] pictures = {0};
        pulses(pulse -> {
            times.add(System.nanoTime());
            Object drawn = plot.drawn().orElseThrow();
            pictures[0] += drawn == seen[0] || pulse == 0 ? 0 : 1;
            seen[0] = drawn;
            hand.accept(pulse);
            return times.get(pulse) - times.get(0) > nanos;
        });
        double longest = 0;
        for (int i = 1; i < times.size(); i++) {
            longest = Math.max(longest, (times.get(i) - times.get(i - 1)) / 1e6);
        }
        return new Frames(pictures[0] * 1e9 / (times.get(times.size() - 1) - times.get(0)), longest);
    }

    /** Calls it at every pulse until it returns true. */
    private static void pulses(Predicate<Integer> each) {
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private int pulse;

            @Override
            public void handle(long now) {
                if (each.test(pulse++)) {
                    stop();
                    over.complete(true);
                }
            }
        }.start());
        over.join();
    }

    private static <T> T onFx(Callable<T> action) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                result.complete(action.call());
            } catch (Exception e) {
                result.completeExceptionally(e);
            }
        });
        return result.join();
    }

    private static void report(String what, String format, Object... figures) {
        System.out.printf(Locale.ROOT, "%-78s %s%n", what, String.format(Locale.ROOT, format, figures));
    }
}
