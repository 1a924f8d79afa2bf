package org.halfplane.bench;

import static org.halfplane.bench.TimedWindow.onFx;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import org.halfplane.bench.Timing.Cost;
import org.halfplane.export.ExportFormat;
import org.halfplane.io.FileExtension;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.plot.Palette;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.files.OpenActions;

/**
 * Times each job of the real window on synthetic tables, from the command until its result is on screen or on disk.
 * The memory is the heap that stays in use afterwards. Each table has a window of its own.
 */
public final class JobsBench {
    private final TimedWindow window = TimedWindow.open();
    private final WindowState app = window.app;
    private final OpenActions opener = window.app.opener;
    private final ExportActions exporting = app.exports;

    private final Map<String, Cost> costs = new LinkedHashMap<>();

    private JobsBench() {}

    public static void main(String[] args) throws IOException {
        try (Processes scratch = new Processes()) {
            TimedWindow.startJavaFx();
            List<Map<String, Cost>> bySize = new ArrayList<>();
            // Not counted: Java is still loading and compiling.
            new JobsBench().every(scratch, 5_000, 6, 8);
            for (int[] size : Timing.SIZES) {
                bySize.add(new JobsBench().every(scratch, size[0], size[1], size[2]));
            }
            Timing.costs(bySize);
        }
        System.exit(0);
    }

    private Map<String, Cost> every(Processes scratch, int rows, int inputs, int nodes) throws IOException {
        Path table = Timing.table(scratch.file("table.csv"), rows, inputs);
        time("open, train and draw", () -> opener.open(table));
        time(
                "train all the nodes",
                () -> app.editor.changeRecipe(
                        "Nodes",
                        r -> r.with(NetworkRecipe.HIDDEN, nodes)
                                .with(DataRecipe.SEED, r.data().seed() + 1)));
        for (ActionTarget.Tab tab :
                List.of(ActionTarget.Tab.HIDDEN_SPACE, ActionTarget.Tab.EVALUATE, ActionTarget.Tab.TABLE)) {
            time(tab.title(), () -> app.display.tab().set(tab));
        }
        window.untilAtRest(() -> app.display.tab().set(ActionTarget.Tab.COMPARE));
        time("Compare", () -> ((Button) window.view.lookup("#compare-run")).fire());
        time("Regions", () -> app.display.tab().set(ActionTarget.Tab.REGIONS));
        time("every model format", () -> {
            for (ExportFormat format : ExportFormat.values()) {
                window.dialogs.files().add(scratch.file(format.stem("model") + "." + format.extension()));
                exporting.model(app.editor.workspace().model(), format);
            }
        });
        for (FileExtension kind : List.of(FileExtension.PNG, FileExtension.SVG)) {
            window.dialogs.files().add(scratch.file("figure." + kind));
            var print = onFx(() -> new ExportActions.SizedFigure(
                    "Regions", window.plot.figure().orElseThrow(), 900, 900, 2, Palette.LIGHT));
            time(kind.name(), () -> exporting.figure(print, kind));
        }
        window.dialogs.files().add(scratch.file("report.html"));
        time("report", exporting::report);
        Path project = scratch.file("work.halfplane");
        window.dialogs.files().add(project);
        time("save the project", app.saving::saveAs);
        time("open the project", () -> opener.open(project));
        onFx(() -> {
            window.stage.close();
            return costs;
        });
        return costs;
    }

    private void time(String job, Runnable action) {
        double millis = window.untilAtRest(action);
        var message = onFx(() -> app.messages.currentProperty().get());
        if (message != null && message.isProblem()) {
            throw new IllegalStateException(job + ": " + message.text());
        }
        costs.put(job, new Cost(millis / 1e3, heldMegabytes()));
    }

    /** The least of three, since Java skips a collection that is asked for while JavaFX is rendering. */
    private static double heldMegabytes() {
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 3; attempt++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least / 1e6;
    }
}
