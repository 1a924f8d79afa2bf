package org.halfplane.ui.state;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.halfplane.Tables;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.text.BadInput;
import org.halfplane.ui.Windows;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.junit.jupiter.api.Test;

class WorkspaceEditorTest {
    private final Workspace triangle = Tables.triangle();
    private final WindowState app = Windows.state(triangle, new JobThreads(Runnable::run, Runnable::run));

    @Test
    void aChangedSettingRetrainsAndIsOneStepToUndo() {
        app.editor.set(NetworkRecipe.HIDDEN, 1);
        Workspace retrained = app.editor.workspace();
        assertThat(retrained.model().network().hidden()).isEqualTo(1);
        assertThat(retrained.isStale()).isFalse();
        app.editor.undo();
        assertThat(app.editor.workspace()).isEqualTo(triangle);
        app.editor.redo();
        assertThat(app.editor.workspace()).isEqualTo(retrained);
    }

    @Test
    void movingBetaFreezesTheWeightsAndADragIsOneStepToUndo() {
        for (double beta : new double[] {15, 9, 4}) {
            app.editor.drag("Steepness", now -> now.withBeta(beta));
        }
        app.editor.endDrag();
        assertThat(app.editor.workspace().model().network())
                .isEqualTo(triangle.model().network().withBeta(4));
        assertThat(app.training.lastFitProperty().get()).isNull();
        assertThat(app.editor.workspace().model().isAsTrained()).isFalse();
        app.editor.undo();
        assertThat(app.editor.workspace()).isEqualTo(triangle);
        assertThat(app.editor.undoNameProperty().get()).isEmpty();
    }

    @Test
    void aHandEditSuspendsRetrainingUntilTrainIsPressed() {
        app.editor.edit("Flip", now -> HandEdits.flip(now, 0));
        var flipped = app.editor.workspace().model().network();
        app.editor.set(DataRecipe.SCALING, Scaling.MINMAX);
        assertThat(app.editor.workspace().model().network()).isEqualTo(flipped);
        assertThat(StatusText.of(app.editor.workspace(), app.training)).contains("Press Train");
        app.training.train();
        app.editor.set(NetworkRecipe.HIDDEN, 2);
        assertThat(app.editor.workspace().model().network().hidden()).isEqualTo(2);
    }

    @Test
    void retrainingCanBeSwitchedOff() {
        app.training.retrainOnChangeProperty().set(false);
        app.editor.set(NetworkRecipe.HIDDEN, 2);
        assertThat(app.editor.workspace().model()).isEqualTo(triangle.model());
        assertThat(app.editor.workspace().isStale()).isTrue();
    }

    @Test
    void settingsThatCannotBeTrainedAreExplainedAndTheModelStays() {
        app.editor.set(DataRecipe.INPUTS, List.of());
        assertThat(app.training.refusalProperty().get()).startsWith("No input is chosen");
        assertThat(app.editor.workspace().model()).isEqualTo(triangle.model());
        app.editor.set(DataRecipe.INPUTS, List.of("v2"));
        assertThat(app.training.refusalProperty().get()).isEmpty();
        assertThat(app.editor.workspace().view().x()).isEqualTo("v2");
    }

    @Test
    void aFailedLoadKeepsTheWork() {
        app.loader.load("Open", progress -> {
            throw new BadInput("No such file.");
        });
        assertThat(app.messages.currentProperty().get().text()).isEqualTo("No such file.");
        app.loader.load("Open", progress -> {
            throw new OutOfMemoryError();
        });
        assertThat(app.messages.currentProperty().get().text()).contains("MB of memory");
        assertThat(app.editor.workspace()).isSameAs(triangle);
        assertThat(app.tasks.running()).isEmpty();
    }

    @Test
    void onlyTheNewestFitReachesTheScreen() {
        Deque<Runnable> jobs = new ArrayDeque<>();
        WindowState slow = Windows.state(triangle, new JobThreads(jobs::add, jobs::add));
        List<Integer> shown = new ArrayList<>();
        slow.editor.watch(now -> now.model().network().hidden(), shown::add);
        var counted = DerivedValue.of(
                slow.editor,
                slow.tasks,
                new SimpleBooleanProperty(true),
                now -> now.model().network().hidden(),
                (now, progress) -> now.model().network().hidden());
        slow.editor.set(NetworkRecipe.HIDDEN, 1);
        // The first fit finishes, but its result is still on its way when the next change comes.
        jobs.removeLast().run();
        slow.editor.set(NetworkRecipe.HIDDEN, 5);
        slow.editor.set(NetworkRecipe.HIDDEN, 2);
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
        assertThat(shown).containsExactly(3, 2);
        assertThat(counted.get()).isEqualTo(2);
        assertThat(slow.training.stateProperty().get()).isEqualTo(TrainingControl.State.IDLE);
    }

    @Test
    void theLastChoiceOfTargetsCountsWhicheverJobEndsFirst() {
        Deque<Runnable> jobs = new ArrayDeque<>();
        WindowState slow = Windows.state(
                Tables.open(Tables.uniform(30, 3, p -> p[0]), r -> r), new JobThreads(jobs::add, Runnable::run));
        DataActions choices = slow.dataActions;
        choices.setTargets(List.of("y", "a"), null);
        choices.setTargets(List.of("y", "a", "b"), null);
        while (!jobs.isEmpty()) {
            jobs.removeLast().run();
        }
        assertThat(slow.editor.workspace().recipe().data().targets()).containsExactly("y", "a", "b");
    }

    @Test
    void onlyTheLauncherAndTheMainViewCanReachEveryViewModel() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(WindowLauncher|MainView|WindowState)")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(WindowState.class)
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("org.halfplane.ui"));
    }
}
