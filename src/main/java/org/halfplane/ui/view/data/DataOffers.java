package org.halfplane.ui.view.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.halfplane.concurrent.Progress;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.advice.Doubt;
import org.halfplane.workflow.advice.TableOverview;
import org.halfplane.workflow.results.OtherReading;

/** One-click changes to the data settings: logging skewed columns, and the other reading of each {@link Doubt}. */
final class DataOffers extends VBox {

    private final WorkspaceEditor editor;
    private final DataActions dataActions;
    private final DerivedValue<List<String>> skewed;
    private final DerivedValue<OtherScores> scores;
    private final VBox further = new VBox();
    private final TitledPane folded = Layouts.folded("more-doubts", "", further);

    /** @param byDoubt what each other reading would score, by the doubt's text */
    private record OtherScores(Problem problem, Map<String, String> byDoubt) {
        static OtherScores of(Problem problem, List<Doubt> doubts, Progress progress) {
            Map<String, String> found = new HashMap<>();
            for (Doubt doubt : doubts) {
                OtherReading.score(problem, doubt, progress).ifPresent(score -> found.put(doubt.text(), score));
            }
            return new OtherScores(problem, found);
        }
    }

    DataOffers(
            WorkspaceEditor editor,
            TrainingControl training,
            BackgroundTasks tasks,
            DataActions dataActions,
            BooleanExpression shown) {
        this.editor = editor;
        this.dataActions = dataActions;
        getStyleClass().add("offers");
        Function<Workspace, ?> inputs = now -> now.problem().encoded();
        skewed = DerivedValue.of(editor, tasks, shown, inputs, (now, progress) -> DefaultRecipe.skewed(now.problem()));
        var isIdle = shown.and(training.stateProperty().isEqualTo(TrainingControl.State.IDLE));
        scores = new DerivedValue<>(
                tasks, isIdle, this::requestScores, editor.workspaceProperty(), dataActions.overview());
        Changes.onAny(this::show, dataActions.overview(), skewed, scores);
        editor.watch(now -> List.of(now.recipe().data(), now.problem(), now.table()), state -> show());
    }

    private DerivedValue.Request<OtherScores> requestScores() {
        Problem problem = editor.workspace().problem();
        List<Doubt> doubts = doubts();
        Object key = List.of(problem, doubts.stream().map(Doubt::text).toList());
        return new DerivedValue.Request<>(key, progress -> OtherScores.of(problem, doubts, progress));
    }

    /** None while the picture is of other settings than the controls show. */
    private List<Doubt> doubts() {
        Workspace now = editor.workspace();
        TableOverview known = dataActions.overview().get();
        boolean isCurrent = now.problem().table() == now.table()
                && now.recipe().data().equals(now.problem().recipe().data());
        return known != null
                        && known.table() == now.table()
                        && isCurrent
                        && now.problem().split().training().length > 0
                ? Doubt.all(now.problem(), known.advice())
                : List.of();
    }

    private void show() {
        Workspace now = editor.workspace();
        getChildren().clear();
        further.getChildren().clear();
        List<String> names = new ArrayList<>(Objects.requireNonNullElse(skewed.get(), List.of()));
        names.removeAll(now.recipe().data().logged());
        if (!names.isEmpty() && now.problem().table() == now.table()) {
            String text = "Log " + Formats.count(names.size(), "skewed column");
            Runnable log = () -> dataActions.setForm(names, DataActions.Form.LOG);
            getChildren().add(Buttons.offer("offer-log", text, Formats.list(names, 12), log));
        }
        List<Doubt> doubts = doubts();
        for (int i = 0; i < doubts.size(); i++) {
            (i == 0 ? this : further).getChildren().add(offer("offer-doubt-" + i, doubts.get(i)));
        }
        if (doubts.size() > 1) {
            folded.setText(Formats.count(doubts.size() - 1, "more choice") + " to check");
            getChildren().add(folded);
        }
        Visibility.set(this, !getChildren().isEmpty());
    }

    private Node offer(String id, Doubt doubt) {
        OtherScores known = scores.get();
        String score =
                known != null && known.problem().equals(editor.workspace().problem())
                        ? known.byDoubt().get(doubt.text())
                        : null;
        String text = doubt.action() + (score == null ? "" : " (" + score + ")");
        Button button = Buttons.offer(id, text, doubt.text(), () -> dataActions.takeOtherReading(doubt));
        button.setWrapText(true);
        return new VBox(Layouts.note(doubt.text()), button);
    }
}
