package org.halfplane.bench;

import static org.halfplane.bench.TimedWindow.onFx;
import static org.halfplane.bench.TimedWindow.report;
import static org.halfplane.bench.TimedWindow.until;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import javafx.stage.Stage;
import org.halfplane.Tables;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.DrawnLine;
import org.halfplane.workflow.edit.HandEdits;
import org.halfplane.workflow.fit.WatchedFit;
import org.hipparchus.stat.StatUtils;

/**
 * Times the picture in the real window: retraining, dragging, and panning while a large table trains. The argument
 * "training" times only the last.
 */
public final class WindowBench {
    private static final int PLOT = 900;
    private static final long DRAG_NANOS = 3_000_000_000L;

    private final TimedWindow timed = TimedWindow.open();
    private final WindowState app = timed.app;
    private final Stage stage = timed.stage;
    private final FigureView<RegionLayout> plot = timed.plot;
    private boolean warm;

    private WindowBench() {}

    public static void main(String[] args) throws IOException {
        TimedWindow.startJavaFx();
        WindowBench window = new WindowBench();
        if (args.length == 1) {
            window.interactWhileTraining();
            System.exit(0);
        } else if (args.length > 0) {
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
        System.exit(0);
    }

    private static Workspace problem(int rows, int inputs, int nodes) {
        return Tables.open(
                Tables.uniform(
                        rows, inputs, p -> Math.hypot(p[0] - 5, p[1] - 5) + 0.2 * Math.sin(1e4 * p[inputs - 1]) < 3.5),
                r -> r.with(NetworkRecipe.HIDDEN, nodes));
    }

    private void retrainTheTriangle() {
        double[] millis = new double[21];
        // The first twenty are not counted: the compiler is still at work.
        for (int i = -20; i < millis.length; i++) {
            int nodes = 4 - Math.floorMod(i, 2);
            millis[Math.max(0, i)] = until(() -> app.editor.set(NetworkRecipe.HIDDEN, nodes), pulse -> {
                var drawn = plot.drawnLayout().orElseThrow().scene().model();
                return drawn.network().hidden() == nodes && drawn.isAsTrained();
            });
            until(() -> {}, pulse -> timed.isAtRest());
        }
        report(
                "setting changed, to the retrained triangle on screen",
                "%.0f ms (median)",
                StatUtils.percentile(millis, 50));
    }

    private void drag(int rows, int inputs, int nodes) {
        timed.load(problem(rows, inputs, nodes));
        for (int attempt = 0; attempt < 2; attempt++) {
            onFx(() -> {
                var box = plot.drawnLayout().orElseThrow().axes().box();
                stage.setWidth(stage.getWidth() + PLOT - box.width());
                stage.setHeight(stage.getHeight() + PLOT - box.height());
                return box;
            });
            timed.frames(300_000_000, seconds -> {});
        }
        var box = onFx(() -> plot.drawnLayout().orElseThrow().axes().box());
        String what = String.format(
                Locale.ROOT,
                "%,d rows × %d inputs × %d nodes, %.0f×%.0f: ",
                rows,
                inputs,
                nodes,
                box.width(),
                box.height());
        DoubleConsumer beta = seconds -> app.editor.drag("β", now -> now.withBeta(Math.exp(1 + Math.sin(3 * seconds))));
        // Java compiles during the first drags of all, so those are reported apart.
        for (int stretch = 0; !warm && stretch < 4; stretch++) {
            report(
                    what + "dragging β, " + 3 * stretch + " s after the first",
                    "%.1f frames/s",
                    timed.frames(DRAG_NANOS, beta).perSecond());
        }
        timed.frames(DRAG_NANOS / 3, beta);
        warm = true;
        report(
                what + "dragging β",
                "%.1f frames/s",
                timed.frames(DRAG_NANOS, beta).perSecond());
        report(
                what + "dragging a line",
                "%.1f frames/s",
                timed.frames(
                                DRAG_NANOS,
                                seconds -> app.editor.drag(
                                        "Line",
                                        now -> HandEdits.move(
                                                now, 0, new DrawnLine(0, 5 + 3 * Math.sin(3 * seconds), 10, 5))))
                        .perSecond());
        report(
                what + "panning",
                "%.1f frames/s",
                timed.frames(DRAG_NANOS, this::pan).perSecond());
    }

    private void pan(double seconds) {
        double shift = Math.sin(3 * seconds);
        app.editor.changeView(look -> look.zoomed(new ViewSettings.Zoom(shift, 10 + shift, 0, 10)));
    }

    private void interactWhileTraining() {
        timed.load(problem(1_000_000, 10, 16));
        TimedWindow.Frames frames = timed.frames(2 * DRAG_NANOS, seconds -> {
            app.training.train();
            pan(seconds);
        });
        report(
                "panning while training on 1,000,000 rows",
                "longest frame %.0f ms, %.1f pictures/s",
                frames.longest(),
                frames.perSecond());
        double[] millis = new double[12];
        for (int i = 0; i < millis.length; i++) {
            timed.untilAtRest(app.training::stop);
            // Each stop meets another stage, from preparing the rows onward.
            onFx(() -> {
                app.editor.set(
                        DataRecipe.SEED, app.editor.workspace().recipe().data().seed() + 1);
                return app;
            });
            timed.frames(10_000_000L * (i + 1) * (i + 1), seconds -> {});
            millis[i] = until(app.training::stop, pulse -> !isTrainerAtWork());
        }

        report(
                "stop, until no thread is training",
                "%.0f ms (median of 12), %.0f at worst",
                StatUtils.percentile(millis, 50),
                StatUtils.max(millis));
    }

    private static boolean isTrainerAtWork() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(stack -> List.of(stack).stream())
                .anyMatch(frame -> frame.getClassName().equals(WatchedFit.class.getName()));
    }
}
