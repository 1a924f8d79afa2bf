package org.halfplane.ui.state.tabs;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.concurrent.Progress;
import org.halfplane.evaluate.ClassTotals;
import org.halfplane.evaluate.CutYields;
import org.halfplane.model.Model;
import org.halfplane.text.BadInput;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.jobs.DerivedValue.Request;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.Evaluation;
import org.halfplane.workflow.results.InputRanking;
import org.halfplane.workflow.results.ScoredModel;
import org.jspecify.annotations.Nullable;

/** What the Evaluate tab shows, and the choice of a cut. */
public final class EvaluateViewModel {
    /** @param answer the index of the class or numeric target that is shown */
    private record Question(ScoredModel scored, int answer) {
        InputRanking rank(Progress progress) {
            return InputRanking.of(scored, answer, progress);
        }
    }

    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final BooleanProperty preferHeldOut = new SimpleBooleanProperty(true);
    private final IntegerProperty signalClass = new SimpleIntegerProperty();
    private final ObjectProperty<@Nullable ClassTotals> entered = new SimpleObjectProperty<>();
    private final DerivedValue<Evaluation> evaluation;
    private final DerivedValue<InputRanking> ranking;

    /** Each of the tab's two pages is worked out only while it is shown. */
    public EvaluateViewModel(
            WorkspaceEditor editor,
            BackgroundTasks tasks,
            ObservableValue<Boolean> scoresShown,
            ObservableValue<Boolean> inputsShown) {
        this.editor = editor;
        this.tasks = tasks;
        editor.watch(now -> List.of(now.document(), now.model().target().names()), other -> {
            entered.set(null);
            signalClass.set(0);
        });
        evaluation = derive(
                scoresShown, signalClass::get, (asked, progress) -> Evaluation.of(asked.scored(), asked.answer()));
        ranking = derive(inputsShown, () -> editor.workspace().view().answer(), Question::rank);
        // Results for other inputs or targets must not stay on screen while the new ones are computed.
        editor.watch(now -> columnsOf(now.model()), other -> {
            evaluation.discard();
            ranking.discard();
        });
    }

    private static List<List<String>> columnsOf(Model model) {
        return List.of(model.encoding().featureNames(), model.target().names());
    }

    private <T> DerivedValue<T> derive(
            ObservableValue<Boolean> shown, IntSupplier answer, BiFunction<Question, Progress, T> compute) {
        Supplier<Request<T>> request = () -> {
            Question question = new Question(scored(), answer.getAsInt());
            return new Request<>(question, progress -> compute.apply(question, progress));
        };
        return new DerivedValue<>(tasks, shown, request, editor.workspaceProperty(), preferHeldOut, signalClass);
    }

    /** The model with an even cut, so that moving the cut does not score the rows again. */
    public ScoredModel scored() {
        Workspace now = editor.workspace();
        return ScoredModel.of(now.problem(), now.model().withCut(Model.EVEN_CUT), preferHeldOut.get());
    }

    public BooleanProperty preferHeldOutProperty() {
        return preferHeldOut;
    }

    /** With more than two classes, the one that is scored against all the others. */
    public IntegerProperty signalClassProperty() {
        return signalClass;
    }

    /** The yields that the user expects; null for the table's own. */
    public ObjectProperty<@Nullable ClassTotals> enteredYieldsProperty() {
        return entered;
    }

    public ReadOnlyObjectProperty<@Nullable Evaluation> evaluationProperty() {
        return evaluation;
    }

    public ReadOnlyObjectProperty<@Nullable InputRanking> rankingProperty() {
        return ranking;
    }

    public ClassTotals expected(Evaluation.Classes classes) {
        ClassTotals own = entered.get();
        return own == null || !classes.hasCut() ? classes.separation().totals() : own;
    }

    /** All the moves of one drag, up to the last, are one step to undo. */
    public void moveCut(double cut, boolean isLast) {
        editor.drag("Move the cut", now -> now.withModel(now.model().withCut(Math.max(0, Math.min(1, cut)))), isLast);
    }

    /** Searches the training rows alone, so that the held-out yields stay a fair check of it. */
    public void findBestCut(Evaluation.Classes classes) {
        ClassTotals expected = expected(classes);
        ScoredModel scored = scored();
        Job<Double> search = progress -> {
            CutYields yields =
                    classes.scored().equals(scored) ? classes.separation().training() : trainingYields(scored);
            String problem = "The best cut is found on training rows, which must have weight in both classes.";
            return yields.bestCut(expected).orElseThrow(() -> new BadInput(problem));
        };
        tasks.start("Finding the best cut", search, cut -> {
            if (scored().model().equals(scored.model())) {
                moveCut(cut, true);
            }
        });
    }

    /** Computed afresh, for when the page still shows an earlier model. */
    private static CutYields trainingYields(ScoredModel scored) {
        var problem = scored.problem();
        return new CutYields(scored.predict(problem.split().training()), problem.truth(), 0);
    }
}
