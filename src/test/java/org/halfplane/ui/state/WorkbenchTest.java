package org.halfplane.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private final Workspace triangle = Tables.triangle();
    private final Workbench bench = new Workbench(triangle, new JobThreads(Runnable::run, Runnable::run));

    @Test
    void aChangedSettingRetrainsAndIsOneStepToUndo() {
        bench.set(NetworkRecipe.HIDDEN, 1);
        Workspace retrained = bench.workspace();
        assertThat(retrained.model().network().hidden()).isEqualTo(1);
        assertThat(retrained.isStale()).isFalse();
        bench.undo();
        assertThat(bench.workspace()).isEqualTo(triangle);
        bench.redo();
        assertThat(bench.workspace()).isEqualTo(retrained);
    }

    @Test
    void movingBetaFreezesTheWeightsAndADragIsOneStepToUndo() {
        for (double beta : new double[] {15, 9, 4}) {
            bench.drag("Steepness", now -> now.withBeta(beta));
        }
        bench.settle();
        assertThat(bench.workspace().model().network())
                .isEqualTo(triangle.model().network().withBeta(4));
        assertThat(bench.training().lastFitProperty().get()).isNull();
        assertThat(bench.workspace().model().isAsTrained()).isFalse();
        bench.undo();
        assertThat(bench.workspace()).isEqualTo(triangle);
        assertThat(bench.undoNameProperty().get()).isEmpty();
    }

    @Test
    void aHandEditSuspendsRetrainingUntilTrainIsPressed() {
        bench.edit("Flip", now -> HandEdits.flip(now, 0));
        var flipped = bench.workspace().model().network();
        bench.set(DataRecipe.SCALING, Scaling.MINMAX);
        assertThat(bench.workspace().model().network()).isEqualTo(flipped);
        assertThat(StatusText.of(bench)).contains("Press Train");
        bench.training().train();
        bench.set(NetworkRecipe.HIDDEN, 2);
        assertThat(bench.workspace().model().network().hidden()).isEqualTo(2);
    }

    @Test
    void retrainingCanBeSwitchedOff() {
        bench.training().onChangeProperty().set(false);
        bench.set(NetworkRecipe.HIDDEN, 2);
        assertThat(bench.workspace().model()).isEqualTo(triangle.model());
        assertThat(bench.workspace().isStale()).isTrue();
    }

    @Test
    void settingsThatCannotBeTrainedAreExplainedAndTheModelStays() {
        bench.set(DataRecipe.INPUTS, List.of());
        assertThat(bench.training().refusalProperty().get()).startsWith("No input is chosen");
        assertThat(bench.workspace().model()).isEqualTo(triangle.model());
        bench.set(DataRecipe.INPUTS, List.of("v2"));
        assertThat(bench.training().refusalProperty().get()).isEmpty();
        assertThat(bench.workspace().view().x()).isEqualTo("v2");
    }

    @Test
    void aFailedLoadKeepsTheWork() {
        bench.load("Open", progress -> {
            throw new BadInput("No such file.");
        });
        assertThat(bench.messages().currentProperty().get().text()).isEqualTo("No such file.");
        bench.load("Open", progress -> {
            throw new OutOfMemoryError();
        });
        assertThat(bench.messages().currentProperty().get().text()).contains("MB of memory");
        assertThat(bench.workspace()).isSameAs(triangle);
        assertThat(bench.tasks().running()).isEmpty();
    }

    @Test
    void onlyTheNewestFitReachesTheScreen() {
        Deque<Runnable> jobs = new ArrayDeque<>();
        Workbench slow = new Workbench(triangle, new JobThreads(jobs::add, jobs::add));
        List<Integer> shown = new ArrayList<>();
        slow.watch(now -> now.model().network().hidden(), shown::add);
        var counted = slow.derive(
                now -> now.model().network().hidden(),
                (now, progress) -> now.model().network().hidden(),
                new SimpleBooleanProperty(true));
        slow.set(NetworkRecipe.HIDDEN, 1);
        // The first fit finishes, but its result is still on its way when the next change comes.
        jobs.removeLast().run();
        slow.set(NetworkRecipe.HIDDEN, 5);
        slow.set(NetworkRecipe.HIDDEN, 2);
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
        assertThat(shown).containsExactly(3, 2);
        assertThat(counted.get()).isEqualTo(2);
        assertThat(slow.training().stateProperty().get()).isEqualTo(TrainingControl.State.IDLE);
    }

    @Test
    void theLastChoiceOfTargetsCountsWhicheverJobEndsFirst() {
        Deque<Runnable> jobs = new ArrayDeque<>();
        Workbench slow = new Workbench(
                Tables.open(Tables.uniform(30, 3, p -> p[0]), r -> r), new JobThreads(jobs::add, Runnable::run));
        DataActions choices = new DataActions(slow, new ScriptedDialogs());
        choices.predict(List.of("y", "a"), null);
        choices.predict(List.of("y", "a", "b"), null);
        while (!jobs.isEmpty()) {
            jobs.removeLast().run();
        }
        assertThat(slow.workspace().recipe().data().targets()).containsExactly("y", "a", "b");
    }
}
