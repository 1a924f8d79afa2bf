package org.halfplane.ui.state.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.Tables;
import org.halfplane.concurrent.Progress;
import org.halfplane.export.ExportFormat;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.jobs.BackgroundTasks.Task;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.pointer.BrushTest;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which work could be lost, one at a time. Jobs wait in a queue until the test runs them. */
class LostWorkTest {
    @TempDir
    Path folder;

    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final List<String> closed = new ArrayList<>();
    private WindowState app;
    private Path project;

    @BeforeEach
    void openAProject() {
        project = folder.resolve("a.halfplane");
        ProjectStore.save(Tables.triangle(), project, Progress.NONE);
        app = new WindowState(
                Tables.triangle(),
                new JobThreads(jobs::add, jobs::add),
                dialogs,
                new UserFolder(folder.resolve("home")));
        run(() -> app.opener.open(project));
    }

    private void run(Runnable action) {
        action.run();
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    private String title() {
        return app.saving.titleProperty().get();
    }

    private String message() {
        return app.messages.currentProperty().get().text();
    }

    private void close() {
        app.saving.requestClose(() -> closed.add(title()));
    }

    private void setBeta(double beta) {
        app.editor.edit("β", now -> now.withBeta(beta));
    }

    private static double betaIn(Path file) {
        return ProjectStore.open(file, Progress.NONE).model().network().beta();
    }

    private Path table(String name, String header) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                header
                        + IntStream.range(0, 60)
                                .mapToObj(i -> "\n" + i % 10 + "," + i * 7 % 11 + "," + (i % 10 < 5 ? "a" : "b"))
                                .collect(Collectors.joining()));
    }

    private void muteAndTrain() {
        app.editor.edit("Mute", now -> HandEdits.mute(now, 0, true));
        run(app.training::train);
    }

    @Test
    void aMutedAndThenTrainedNetworkIsUnsaved() {
        muteAndTrain();
        run(this::close);
        assertThat(title()).isEqualTo("*a.halfplane");
        assertThat(closed).isEmpty();
    }

    @Test
    void theFirstFitOfATableIsNoChangeButALaterOneIs() throws IOException {
        Path file = table("t.csv", "x,y,class");
        run(() -> app.opener.open(file));
        run(app.training::train);
        assertThat(title()).isEqualTo("t.csv");
        muteAndTrain();
        assertThat(title()).isEqualTo("*t.csv");
    }

    @Test
    void aFitThatEndsAfterASaveIsUnsaved() {
        app.editor.set(NetworkRecipe.HIDDEN, 1);
        run(app.saving::save);
        assertThat(title()).isEqualTo("*a.halfplane");
    }

    @Test
    void closingWaitsForAnExportAndStaysOpenIfItFails() {
        dialogs.files().addAll(List.of(folder.resolve("absent/m.py"), folder.resolve("m.py")));
        app.exports.model(app.editor.workspace().model(), ExportFormat.PYTHON);
        run(this::close);
        assertThat(closed).isEmpty();
        assertThat(message()).contains("there is no folder");

        app.exports.model(app.editor.workspace().model(), ExportFormat.PYTHON);
        close();
        assertThat(closed).isEmpty();
        assertThat(message()).contains("will close when saving has finished");
        run(() -> {});
        assertThat(closed).hasSize(1);
        assertThat(folder.resolve("m.py")).content().contains("def predict");
    }

    @Test
    void cancellingTheWritesThatHoldUpClosingLeavesTheOldFile() throws IOException {
        Path old = Files.writeString(folder.resolve("report.html"), "old");
        dialogs.files().addAll(List.of(old, old));
        app.exports.report();
        app.exports.report();
        close();
        run(app.messages.currentProperty().get().remedy().action());
        assertThat(closed).hasSize(1);
        assertThat(old).hasContent("old");
    }

    @Test
    void anExportThatIsCancelledHalfWayLeavesTheOldFile() throws IOException {
        Path old = Files.writeString(folder.resolve("old.csv"), "old");
        dialogs.files().add(old);
        run(() -> app.exports.table("Export", "old", file -> {
            file.write(out -> {
                out.write(new byte[1 << 17]);
                app.tasks.running().get(0).cancel();
            });
            return List.of();
        }));
        assertThat(old).hasContent("old");
        assertThat(message()).contains("cancelled");
    }

    @Test
    void aSaveThatHasReplacedTheFileCannotBeCancelled() {
        setBeta(7);
        app.saving.save();
        Task save = app.tasks.running().get(0);
        while (betaIn(project) != 7) {
            jobs.remove().run();
        }
        run(save::cancel);
        assertThat(List.of(title(), message())).containsExactly("a.halfplane", "Saved a.halfplane.");
    }

    @Test
    void twoQueuedSavesAreNotTakenForAnOutsideChange() {
        setBeta(7);
        app.saving.save();
        setBeta(8);
        run(app.saving::save);
        assertThat(betaIn(project)).isEqualTo(8);
    }

    @Test
    void aProjectThatSomeoneElseChangedIsOverwrittenOnlyOnRequest() {
        setBeta(7);
        app.saving.save();
        ProjectStore.save(Tables.triangle().withBeta(3), project, Progress.NONE);
        run(() -> {});
        assertThat(title()).isEqualTo("*a.halfplane");
        assertThat(betaIn(project)).isEqualTo(3);

        dialogs.answers().add(SaveActions.OVERWRITE);
        run(app.saving::save);
        assertThat(betaIn(project)).isEqualTo(7);

        ProjectStore.save(Tables.triangle().withBeta(4), project, Progress.NONE);
        dialogs.answers().add(SaveActions.SAVE_AS);
        dialogs.files().add(folder.resolve("b.halfplane"));
        run(app.saving::save);
        assertThat(List.of(betaIn(project), betaIn(folder.resolve("b.halfplane"))))
                .containsExactly(4.0, 7.0);
    }

    @Test
    void settingsStayWhenABackgroundIsAddedOrTheReadingIsCorrected() throws IOException {
        Path signal = table("signal.csv", "x,y,kind");
        run(() -> app.opener.open(signal));
        run(() -> app.editor.changeRecipe(
                "Settings",
                r -> r.with(NetworkRecipe.BETA, 7.0)
                        .with(NetworkRecipe.HOLD_STEEPNESS, true)
                        .with(NetworkRecipe.METHOD, TrainingMethod.BACKPROP)
                        .with(NetworkRecipe.EPOCHS, 5)
                        .with(DataRecipe.HOLDOUT, 0.4)));
        Recipe before = app.editor.workspace().recipe();
        dialogs.files().add(table("background.csv", "x,y,kind"));

        for (Runnable change : List.<Runnable>of(
                app.dataActions::toggleBackground,
                app.dataActions::toggleBackground,
                () -> app.dataActions.reread(ReadOptions.AUTO.with(o -> o.headerLine = 0), () -> {}))) {
            List<String> names = app.editor.workspace().table().names();
            run(change);
            Workspace now = app.editor.workspace();
            assertThat(now.table().names()).isNotEqualTo(names);
            assertThat(now.recipe().network()).isEqualTo(before.network());
            assertThat(now.recipe().data().holdout()).isEqualTo(0.4);
            assertThat(title()).isEqualTo("*signal.csv");
        }
    }

    @Test
    void aFilesNameDoesNotMakeItAPainting() throws IOException {
        List<Integer> rows = new ArrayList<>();
        for (String name : List.of("painted.csv", "other.csv")) {
            Path file = table(name, "x,y,class");
            dialogs.answers().add(SaveActions.DISCARD);
            run(() -> app.opener.open(file));
            run(() -> app.editor.set(DataRecipe.FILTER, "y < 8"));
            run(() -> BrushTest.sweep(app, PlotPointer.Tool.RELABEL));
            assertThat(app.editor.workspace().isPainting()).isTrue();
            rows.add(app.editor.workspace().table().rows());
        }
        assertThat(rows).containsExactly(44, 44);
    }

    @Test
    void aPaintingIsMadeInTheBackgroundUndoneByStrokesAndReopenedAsAPainting() {
        run(app.opener::blankCanvas);
        BrushTest.sweep(app, PlotPointer.Tool.PAINT);
        BrushTest.sweep(app, PlotPointer.Tool.PAINT);
        assertThat(app.editor.workspace().table().rows()).isZero();
        run(() -> {});
        int rows = app.editor.workspace().table().rows();
        run(app.editor::undo);
        assertThat(app.editor.workspace().table().rows()).isPositive().isEqualTo(rows / 2);

        assertThat(ProjectStore.open(project, Progress.NONE).isPainting()).isFalse();
        dialogs.files().add(project);
        run(app.saving::save);
        assertThat(ProjectStore.open(project, Progress.NONE).isPainting()).isTrue();
    }
}
