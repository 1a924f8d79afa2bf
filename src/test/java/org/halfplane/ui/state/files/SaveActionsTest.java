package org.halfplane.ui.state.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.project.Autosave;
import org.halfplane.io.project.ModelFile;
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.pointer.BrushTest;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;
import org.halfplane.workflow.fit.WatchedFit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveActionsTest {
    private static final Workspace FIRST =
            WatchedFit.train(Workspace.untrained(Example.HALF_PLANE.source(), Example.HALF_PLANE.recipe()));

    @TempDir
    Path folder;

    private final Queue<Path> files = new ArrayDeque<>();
    private final Queue<String> answers = new ArrayDeque<>();
    private UserFolder home;
    private Workbench bench;
    private OpenActions opener;

    @BeforeEach
    void start() {
        home = new UserFolder(folder.resolve("home"));
        bench = new Workbench(FIRST, new JobThreads(Runnable::run, Runnable::run));
        opener = new OpenActions(bench, new ScriptedDialogs(files, answers), home);
    }

    @Test
    void unsavedFollowsEditsSavesAndUndo() {
        bench.look(view -> view.withX("v2"));
        assertThat(isUnsaved()).isFalse();
        setBeta(7);
        assertThat(isUnsaved()).isTrue();
        Path file = saveAs("a.halfplane");
        assertThat(isUnsaved()).isFalse();
        bench.undo();
        assertThat(isUnsaved()).isTrue();
        bench.redo();
        assertThat(isUnsaved()).isFalse();
        setBeta(8);
        opener.saving().save();
        assertThat(betaIn(file)).isEqualTo(8);
        assertThat(opener.saving().nameProperty().get()).isEqualTo("a.halfplane");
    }

    @Test
    void aPaintedCopyIsNotSavedOverTheProjectThatItCameFrom() {
        Path project = saveAs("a.halfplane");
        BrushTest.sweep(bench, PlotPointer.Tool.ERASE);
        assertThat(isUnsaved()).isTrue();
        files.add(folder.resolve("b.halfplane"));
        opener.saving().save();
        assertThat(ProjectStore.open(project, Progress.NONE).table().rows()).isEqualTo(SyntheticShape.ROWS);
        BrushTest.sweep(bench, PlotPointer.Tool.PAINT);
        assertThat(opener.saving().nameProperty().get()).isEqualTo("b.halfplane");
        bench.undo();
        bench.undo();
        assertThat(opener.saving().nameProperty().get()).isEqualTo("a.halfplane");
    }

    @Test
    void leavingWaitsForASaveThatSucceeds() {
        List<String> left = new ArrayList<>();
        setBeta(7);
        opener.saving().beforeLeaving(() -> left.add("cancelled"));
        answers.add(SaveActions.SAVE);
        opener.saving().beforeLeaving(() -> left.add("no file chosen"));
        answers.add(SaveActions.SAVE);
        files.add(folder.resolve("absent/a.halfplane"));
        opener.saving().beforeLeaving(() -> left.add("failed"));
        answers.add(SaveActions.DISCARD);
        opener.saving().beforeLeaving(() -> left.add("discarded"));
        answers.add(SaveActions.SAVE);
        files.add(folder.resolve("a.halfplane"));
        opener.saving().beforeLeaving(() -> left.add("saved"));
        assertThat(left).containsExactly("discarded", "saved");
    }

    @Test
    void anExampleIsLeftFreelyButTheUsersOwnWorkIsNot() {
        setBeta(7);
        opener.paste("x,y\n1,2\n2,4\n3,7\n4,8\n");
        assertThat(bench.workspace().table().name()).isEqualTo("pasted table");
        assertThat(isUnsaved()).isFalse();
        setBeta(5);
        opener.open(Example.HALF_PLANE);
        assertThat(bench.workspace().table().name()).isEqualTo("pasted table");
        answers.add(SaveActions.DISCARD);
        opener.open(Example.HALF_PLANE);
        assertThat(bench.workspace().table().name()).isEqualTo(FIRST.table().name());
    }

    @Test
    void saveAfterUndoingAnOpenGoesToThatWorksOwnFile() {
        Path other = folder.resolve("other.halfplane");
        ProjectStore.save(FIRST.withBeta(2), other, Progress.NONE);
        Path mine = saveAs("mine.halfplane");
        opener.open(other);
        bench.undo();
        setBeta(9);
        opener.saving().save();
        assertThat(List.of(betaIn(mine), betaIn(other))).containsExactly(9.0, 2.0);
    }

    @Test
    void aTableThatWillNotOpenCanBeReadDifferently() throws IOException {
        Path table = Files.writeString(folder.resolve("odd.txt"), "x~y\n1~2\n2~4\n3~7\n4~8\n");
        opener.correctWith((file, tried, problem) -> Optional.of(tried.with(o -> o.separator = '~')));
        opener.open(table);
        assertThat(bench.workspace()).isSameAs(FIRST);
        bench.messages().currentProperty().get().remedy().action().run();
        assertThat(bench.workspace().table().names()).containsExactly("x", "y");
    }

    @Test
    void recentFilesOutliveTheWindowUnlessTheyAreGone() throws IOException {
        Path first = saveAs("a.halfplane");
        Files.delete(saveAs("b.halfplane"));
        Path model = folder.resolve("m.json");
        files.add(model);
        opener.saving().saveModel();
        opener.open(first);
        start();
        assertThat(opener.recents().files()).containsExactly(first, model);
        assertThat(ModelFile.read(model)).isEqualTo(FIRST.model());
    }

    @Test
    void anAutosaveIsPrivateWritesTheTableOnceAndBelongsToItsWindow() throws IOException {
        setBeta(7);
        opener.recovery().keep();
        Path table = autosaved().stream()
                .filter(file -> file.toString().contains("tables"))
                .findFirst()
                .orElseThrow();
        Files.writeString(table, "not written again");
        setBeta(8);
        opener.recovery().keep();
        assertThat(table).hasContent("not written again");
        assertThat(autosaved()).hasSize(3);
        assertThat(Autosave.abandoned(home)).isEmpty();
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(table.getParent())))
                    .isEqualTo("rwx------");
        }
        saveAs("a.halfplane");
        opener.recovery().keep();
        assertThat(autosaved()).isEmpty();
    }

    @Test
    void workThatACrashLeftIsOfferedUntilTheUserDecides() throws IOException {
        Autosave crashed = Autosave.start(home);
        crashed.write(ProjectStore.pack(FIRST.withBeta(13)));
        crashed.release();

        opener.recovery().look();
        bench.messages().currentProperty().get().remedy().action().run();
        opener.recovery().close();
        start();
        opener.recovery().look();
        answers.add(CrashRecovery.RECOVER);
        opener.recovery().offer();
        assertThat(bench.workspace().model()).isEqualTo(FIRST.withBeta(13).model());
        assertThat(isUnsaved()).isTrue();
        assertThat(opener.recovery().hasFound().getValue()).isFalse();
        assertThat(autosaved()).hasSize(3);
        opener.recovery().close();
        assertThat(autosaved()).isEmpty();
    }

    private List<Path> autosaved() throws IOException {
        try (Stream<Path> all = Files.walk(home.folder().resolve("recovery"))) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private boolean isUnsaved() {
        return opener.saving().unsavedProperty().get();
    }

    private void setBeta(double beta) {
        bench.edit("β", now -> now.withBeta(beta));
    }

    private Path saveAs(String name) {
        files.add(folder.resolve(name));
        opener.saving().saveAs();
        return folder.resolve(name);
    }

    private static double betaIn(Path project) {
        return ProjectStore.open(project, Progress.NONE).model().network().beta();
    }
}
