package org.halfplane.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.halfplane.Tables;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.CountedThreads;
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.view.MainView;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.workflow.Workspace;

/**
 * The real window, which needs a display of at least 1600×1200. A frame counts when a pulse of JavaFX finds a new
 * picture in the plot. A pulse only starts once the one before has been rendered, so these are frames as presented.
 */
final class TimedWindow {
    private static final ScheduledExecutorService MOUSE = Executors.newSingleThreadScheduledExecutor();

    private final CountedThreads jobs = new CountedThreads(Platform::runLater);
    final ScriptedDialogs dialogs = new ScriptedDialogs();
    final WindowState app = new WindowState(Tables.triangle(), jobs.threads(), dialogs, UserFolder.usual());
    final MainView view = new MainView(app);
    final Stage stage = new Stage();
    final FigureView<RegionLayout> plot;

    private TimedWindow() {
        view.attach(stage, new Scene(view, 1600, 1170), () -> {});
        stage.show();
        plot = findPlot();
    }

    static void startJavaFx() throws IOException {
        System.setProperty("prism.order", "sw");
        System.setProperty("java.awt.headless", "true");
        System.setProperty(
                "halfplane.home", Files.createTempDirectory("halfplane-bench").toString());
        Platform.startup(() -> {});
        Platform.setImplicitExit(false);
    }

    static TimedWindow open() {
        TimedWindow window = onFx(TimedWindow::new);
        until(() -> {}, pulse -> pulse > 10 && window.isAtRest());
        return window;
    }

    double load(Workspace workspace) {
        return until(
                () -> app.loader.load("Load", progress -> workspace),
                pulse -> app.editor.workspace().table() == workspace.table() && isAtRest());
    }

    /** Milliseconds from the action until all that follows from it is on screen. */
    double untilAtRest(Runnable action) {
        return until(action, pulse -> pulse > 1 && isAtRest());
    }

    /** No job is at work, and none has a result on its way. */
    boolean isAtRest() {
        return jobs.outstanding() == 0;
    }

    @SuppressWarnings("unchecked")
    private FigureView<RegionLayout> findPlot() {
        return (FigureView<RegionLayout>) view.lookup("#regions");
    }

    /** Milliseconds from the action to the pulse that finds the condition true, which is the one that presents it. */
    static double until(Runnable action, Predicate<Integer> done) {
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

    record Frames(double perSecond, double longest) {}

    /** The hand moves as a mouse reports, 125 times a second, and is told the seconds since it began. */
    Frames frames(long nanos, DoubleConsumer hand) {
        long began = System.nanoTime();
        AtomicBoolean waiting = new AtomicBoolean();
        Runnable move = () -> {
            waiting.set(false);
            hand.accept((System.nanoTime() - began) / 1e9);
        };
        // Moves that the window has not got round to are merged, as the system merges them.
        Future<?> mouse = MOUSE.scheduleAtFixedRate(
                () -> {
                    if (!waiting.getAndSet(true)) {
                        Platform.runLater(move);
                    }
                },
                0,
                8,
                TimeUnit.MILLISECONDS);
        List<Long> times = new ArrayList<>();
        Object[] seen = {this};
        int[] pictures = {0};
        pulses(pulse -> {
            times.add(System.nanoTime());
            Object drawn = plot.drawnLayout().orElseThrow();
            pictures[0] += drawn == seen[0] || pulse == 0 ? 0 : 1;
            seen[0] = drawn;

            return times.get(pulse) - times.get(0) > nanos;
        });
        mouse.cancel(false);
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

    static <T> T onFx(Callable<T> action) {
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

    static void report(String what, String format, Object... figures) {
        System.out.printf(Locale.ROOT, "%-78s %s%n", what, String.format(Locale.ROOT, format, figures));
    }
}
