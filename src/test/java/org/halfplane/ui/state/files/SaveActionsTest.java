package org.halfplane.ui.state.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.project.Autosave;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.WindowState;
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

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final Queue<Path> files = dialogs.files();
    private final Queue<String> answers = dialogs.answers();
    private UserFolder home;
    private WindowState app;

    @BeforeEach
    void start() {
        home = new UserFolder(folder.resolve("home"));
        app = new WindowState(FIRST.asNewDocument(false), new JobThreads(Runnable::run, Runnable::run), dialogs, home);
    }

    @Test
    void unsavedFollowsEditsSavesAndUndo() {
        app.editor.changeView(view -> view.withX("v2"));
        assertThat(isUnsaved()).isFalse();
        setBeta(7);
        assertThat(isUnsaved()).isTrue();
        Path file = saveAs("a.halfplane");
        assertThat(isUnsaved()).isFalse();
        app.editor.undo();
        assertThat(isUnsaved()).isTrue();
        app.editor.redo();
        assertThat(isUnsaved()).isFalse();
        setBeta(8);
        app.saving.save();
        assertThat(betaIn(file)).isEqualTo(8);
        assertThat(app.saving.titleProperty().get()).isEqualTo("a.halfplane");
    }

    @Test
    void aPaintedCopyIsNotSavedOverTheProjectThatItCameFrom() {
        Path project = saveAs("a.halfplane");
        BrushTest.sweep(app, PlotPointer.Tool.ERASE);
        assertThat(isUnsaved()).isTrue();
        files.add(folder.resolve("b.halfplane"));
        app.saving.save();
        assertThat(ProjectStore.open(project, Progress.NONE).table().rows()).isEqualTo(SyntheticShape.ROWS);
        BrushTest.sweep(app, PlotPointer.Tool.PAINT);
        assertThat(app.saving.titleProperty().get()).isEqualTo("*b.halfplane");
        app.editor.undo();
        app.editor.undo();
        assertThat(app.saving.titleProperty().get()).isEqualTo("a.halfplane");
    }

    @Test
    void reopeningAProjectAndSavingItFirstShowsWhatWasSaved() {
        Path file = saveAs("a.halfplane");
        setBeta(7);
        answers.add(SaveActions.SAVE);
        app.opener.open(file);
        assertThat(app.editor.workspace().model().network().beta()).isEqualTo(7);
        assertThat(betaIn(file)).isEqualTo(7);
        assertThat(isUnsaved()).isFalse();
    }

    @Test
    void workIsUnsavedOnceItsFileIsFoundToHoldOtherWork() {
        Path file = saveAs("a.halfplane");
        ProjectStore.save(FIRST.withBeta(4), file, Progress.NONE);
        app.saving.save();
        assertThat(betaIn(file)).isEqualTo(4);
        assertThat(app.saving.titleProperty().get()).isEqualTo("*a.halfplane");
    }

    @Test
    void leavingWaitsForASaveThatSucceeds() {
        List<String> left = new ArrayList<>();
        setBeta(7);
        app.saving.beforeLeaving(() -> left.add("cancelled"));
        answers.add(SaveActions.SAVE);
        app.saving.beforeLeaving(() -> left.add("no file chosen"));
        answers.add(SaveActions.SAVE);
        files.add(folder.resolve("absent/a.halfplane"));
        app.saving.beforeLeaving(() -> left.add("failed"));
        answers.add(SaveActions.DISCARD);
        app.saving.beforeLeaving(() -> left.add("discarded"));
        answers.add(SaveActions.SAVE);
        files.add(folder.resolve("a.halfplane"));
        app.saving.beforeLeaving(() -> left.add("saved"));
        assertThat(left).containsExactly("discarded", "saved");
    }

    @Test
    void anExampleIsLeftFreelyButTheUsersOwnWorkIsNot() {
        setBeta(7);
        app.opener.paste("x,y\n1,2\n2,4\n3,7\n4,8\n");
        assertThat(app.editor.workspace().table().name()).isEqualTo("pasted table");
        assertThat(isUnsaved()).isFalse();
        setBeta(5);
        app.opener.open(Example.HALF_PLANE);
        assertThat(app.editor.workspace().table().name()).isEqualTo("pasted table");
        answers.add(SaveActions.DISCARD);
        app.opener.open(Example.HALF_PLANE);
        assertThat(app.editor.workspace().table().name())
                .isEqualTo(FIRST.table().name());
    }

    @Test
    void saveAfterUndoingAnOpenGoesToThatWorksOwnFile() {
        Path other = folder.resolve("other.halfplane");
        ProjectStore.save(FIRST.withBeta(2), other, Progress.NONE);
        Path mine = saveAs("mine.halfplane");
        app.opener.open(other);
        app.editor.undo();
        setBeta(9);
        app.saving.save();
        assertThat(List.of(betaIn(mine), betaIn(other))).containsExactly(9.0, 2.0);
    }

    @Test
    void aTableThatWillNotOpenCanBeReadDifferently() throws IOException {
        Path table = Files.writeString(folder.resolve("odd.txt"), "x~y\n1~2\n2~4\n3~7\n4~8\n");
        dialogs.readings().add(ReadOptions.AUTO.with(o -> o.separator = '~'));
        app.opener.open(table);
        assertThat(app.editor.workspace().table()).isSameAs(FIRST.table());
        app.messages.currentProperty().get().remedy().action().run();
        assertThat(app.editor.workspace().table().names()).containsExactly("x", "y");
    }

    @Test
    void recentFilesOutliveTheWindowUnlessTheyAreGone() throws IOException {
        Path first = saveAs("a.halfplane");
        Files.delete(saveAs("b.halfplane"));
        Path model = folder.resolve("m.json");
        files.add(model);
        app.exports.modelFile();
        app.opener.open(first);
        start();
        assertThat(app.recents.files()).containsExactly(first, model);
        assertThat(ModelFile.read(model)).isEqualTo(FIRST.model());
    }

    @Test
    void anAutosaveIsPrivateWritesTheTableOnceAndBelongsToItsWindow() throws IOException {
        setBeta(7);
        app.recovery.updateCopy();
        Path table = autosaved().stream()
                .filter(file -> file.toString().contains("tables"))
                .findFirst()
                .orElseThrow();
        Files.writeString(table, "not written again");
        setBeta(8);
        app.recovery.updateCopy();
        assertThat(table).hasContent("not written again");
        assertThat(autosaved()).hasSize(3);
        assertThat(Autosave.abandoned(home)).isEmpty();
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(table.getParent())))
                    .isEqualTo("rwx------");
        }
        saveAs("a.halfplane");
        app.recovery.updateCopy();
        assertThat(autosaved()).isEmpty();
    }

    @Test
    void workThatACrashLeftIsOfferedUntilTheUserDecides() throws IOException {
        Autosave crashed = Autosave.start(home);
        crashed.write(ProjectStore.pack(FIRST.withBeta(13)));
        crashed.release();

        app.recovery.search();
        app.messages.currentProperty().get().remedy().action().run();
        app.recovery.close(() -> {});
        start();
        app.recovery.search();
        answers.add(CrashRecovery.RECOVER);
        app.recovery.offer();
        assertThat(app.editor.workspace().model()).isEqualTo(FIRST.withBeta(13).model());
        assertThat(isUnsaved()).isTrue();
        assertThat(app.recovery.hasFound().getValue()).isFalse();
        assertThat(autosaved()).hasSize(3);
        app.recovery.close(() -> {});
        assertThat(autosaved()).isEmpty();
    }

    private List<Path> autosaved() throws IOException {
        try (Stream<Path> all = Files.walk(home.folder().resolve("recovery"))) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private boolean isUnsaved() {
        return app.saving.titleProperty().get().startsWith("*");
    }

    private void setBeta(double beta) {
        app.editor.edit("β", now -> now.withBeta(beta));
    }

    private Path saveAs(String name) {
        files.add(folder.resolve(name));
        app.saving.saveAs();
        return folder.resolve(name);
    }

    private static double betaIn(Path project) {
        return ProjectStore.open(project, Progress.NONE).model().network().beta();
    }
}
