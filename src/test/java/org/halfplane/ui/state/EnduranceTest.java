package org.halfplane.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.concurrent.Progress;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.ui.state.files.SaveActions;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.tabs.EvaluateViewModel;
import org.halfplane.ui.state.tabs.HeadlineScores;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Thousands of random actions through the view models. Replay a failure with {@code -Dendurance.seed=N}. */
class EnduranceTest {
    private static final int ACTIONS = Integer.getInteger("endurance.actions", 3_000);
    private static final long SEED = Long.getLong("endurance.seed", 1);

    @TempDir
    Path folder;

    @Test
    void nothingBreaksGoesStaleLeaksOrIsLost() {
        RandomUser user = new RandomUser(SEED, folder);
        try {
            endure(user, user.app);
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(
                    "With -Dendurance.seed=" + SEED + ", at action " + user.log.size() + ": " + e.getMessage(), e);
        }
    }

    private static void endure(RandomUser user, WindowState app) {
        ObservableValue<Boolean> shown = new SimpleBooleanProperty(true);
        EvaluateViewModel evaluating = new EvaluateViewModel(app.editor, app.tasks, shown, shown);
        var headlines = DerivedValue.of(
                app.editor,
                app.tasks,
                shown,
                now -> List.of(now.model(), now.problem()),
                (now, progress) -> HeadlineScores.of(now, progress));
        var planes = DerivedValue.of(
                app.editor, app.tasks, shown, Workspace::model, (now, progress) -> HalfPlane.of(now.model()));
        List<WeakReference<Workspace>> early = new ArrayList<>();

        while (user.log.size() < ACTIONS) {
            user.work(20);
            Workspace now = app.editor.workspace();
            if (early.size() < 10) {
                early.add(new WeakReference<>(now));
            }
            assertThat(app.training.stateProperty().get()).isEqualTo(TrainingControl.State.IDLE);
            assertThat(headlines.get()).isEqualTo(HeadlineScores.of(now, Progress.NONE));
            assertThat(planes.get()).isEqualTo(HalfPlane.of(now.model()));
            assertThat(now.view().suits(now.model()))
                    .as("the axes are inputs of the model")
                    .isTrue();
            assertThat(now.problem().encoding()).isEqualTo(now.model().encoding());
            if (now.isStale()) {
                assertThat(StatusText.of(now, app.training))
                        .containsAnyOf("Press Train", "cannot be trained", "Paint points of two classes");
            }
            assertThat(evaluating.scored().model().network())
                    .isEqualTo(now.model().network());
        }
        assertThat(user.met).contains("saved", "closed", "cancelled", "too late to cancel", SaveActions.OVERWRITE);

        // Once the undo history has rolled over, nothing may still hold the early work.
        for (int edit = 0; edit < 600; edit++) {
            double beta = 1 + edit;
            app.editor.edit("β", now -> now.withBeta(beta));
        }
        user.work(0);
        System.gc();
        assertThat(early).allMatch(reference -> reference.get() == null);
    }

    @Test
    void aSeedGivesTheSameRunEveryTime() throws IOException {
        RandomUser first = new RandomUser(SEED, Files.createDirectory(folder.resolve("first")));
        RandomUser second = new RandomUser(SEED, Files.createDirectory(folder.resolve("second")));
        first.work(400);
        second.work(400);
        assertThat(second.log).isEqualTo(first.log);
    }
}
