package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import javafx.beans.binding.Bindings;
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
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.Evaluation;
import org.halfplane.workflow.results.InputRanking;
import org.halfplane.workflow.results.ScoredModel;
import org.jspecify.annotations.Nullable;

/** What the Evaluate tab shows, and the choice of a cut. */
public final class EvaluateViewModel {
    /** @param answer the class or numeric target that is singled out */
    private record Question(ScoredModel scored, int answer) {}

    private final Workbench bench;
    private final BooleanProperty preferHeldOut = new SimpleBooleanProperty(true);
    private final IntegerProperty signalClass = new SimpleIntegerProperty();
    private final ObjectProperty<@Nullable ClassTotals> entered = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Evaluation> evaluation = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable InputRanking> reliance = new SimpleObjectProperty<>();

    /** Held because a binding is only weakly known to what it depends on. */
    private final List<ObservableValue<@Nullable Question>> questions = new ArrayList<>();

    /** Each of the tab's two pages is worked out only while it is shown. */
    public EvaluateViewModel(
            Workbench bench, ObservableValue<Boolean> scoresShown, ObservableValue<Boolean> inputsShown) {
        this.bench = bench;
        bench.watch(
                now -> List.of(
                        now.problem().table().name(), now.model().target().names()),
                other -> {
                    entered.set(null);
                    signalClass.set(0);
                });
        // What is known of other inputs or targets must not stand in while the new answers are worked out.
        bench.watch(
                now -> List.of(
                        now.model().encoding().featureNames(),
                        now.model().target().names()),
                other -> {
                    evaluation.set(null);
                    reliance.set(null);
                });
        answer(
                scoresShown,
                signalClass::get,
                evaluation,
                (question, progress) -> Evaluation.of(question.scored(), question.answer()));
        answer(
                inputsShown,
                () -> bench.workspace().view().answer(),
                reliance,
                (question, progress) -> InputRanking.of(question.scored(), question.answer(), progress));
    }

    private <T> void answer(
            ObservableValue<Boolean> shown,
            IntSupplier which,
            ObjectProperty<@Nullable T> value,
            BiFunction<Question, Progress, T> work) {
        LatestJob slot = new LatestJob(bench.threads(), bench.messages()::report);
        ObservableValue<@Nullable Question> question = Bindings.<@Nullable Question>createObjectBinding(
                () -> shown.getValue() ? new Question(scored(), which.getAsInt()) : null,
                shown,
                bench.workspaceProperty(),
                preferHeldOut,
                signalClass);
        questions.add(question);
        question.subscribe(asked -> {
            if (asked == null) {
                slot.cancel();
            } else {
                slot.follow(progress -> work.apply(asked, progress), value::set);
            }
        });
    }

    /** Without the cut, so that moving it asks nothing new. */
    public ScoredModel scored() {
        Workspace now = bench.workspace();
        return ScoredModel.of(now.problem(), now.model().withCut(Model.EVEN_CUT), preferHeldOut.get());
    }

    public BooleanProperty preferHeldOutProperty() {
        return preferHeldOut;
    }

    /** Of more than two classes, the one that is set against the rest. */
    public IntegerProperty signalClassProperty() {
        return signalClass;
    }

    /** The yields that the user expects; null for the table's own. */
    public ObjectProperty<@Nullable ClassTotals> enteredProperty() {
        return entered;
    }

    public ReadOnlyObjectProperty<@Nullable Evaluation> evaluationProperty() {
        return evaluation;
    }

    public ReadOnlyObjectProperty<@Nullable InputRanking> relianceProperty() {
        return reliance;
    }

    public ClassTotals expected(Evaluation.Classes of) {
        ClassTotals own = entered.get();
        return own == null || !of.hasCut() ? of.separation().totals() : own;
    }

    /** A drag is one step to undo, once it has {@code settled}. */
    public void moveCut(double cut, boolean settled) {
        bench.drag("Move the cut", now -> now.withModel(now.model().withCut(Math.max(0, Math.min(1, cut)))));
        if (settled) {
            bench.settle();
        }
    }

    /** On the training rows alone, so that the held-out yields stay a fair check of it. */
    public void findBestCut(Evaluation.Classes of) {
        ClassTotals expected = expected(of);
        ScoredModel scored = scored();
        bench.work(
                "Finding the best cut",
                progress -> (of.scored().equals(scored) ? of.separation().training() : trainingYields(scored))
                        .bestCut(expected)
                        .orElseThrow(() -> new BadInput(
                                "The best cut is found on training rows, which must have weight in both classes.")),
                cut -> {
                    if (scored().model().equals(scored.model())) {
                        moveCut(cut, true);
                    }
                });
    }

    /** For when the page has not yet caught up with the model. */
    private static CutYields trainingYields(ScoredModel scored) {
        return new CutYields(
                scored.predict(scored.problem().split().training()),
                scored.problem().truth(),
                0);
    }
}
