package org.halfplane.workflow.results;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.halfplane.data.Table;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.RowEvaluator;
import org.halfplane.model.Target;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;

/** A model's answers for single rows of its problem's table, computed only for the rows on screen. */
public final class RowAnswers {
    private final Problem problem;
    private final Model model;
    private final Formula formula;
    private final Set<Integer> excluded;

    /**
     * @param texts the predicted class and a probability, or each numeric target
     * @param wrong whether the row's class is known and is another
     */
    public record Answer(List<String> texts, boolean wrong) {}

    public RowAnswers(Problem problem, Model model) {
        this.problem = problem;
        this.model = model;
        formula = model.formula();
        excluded = Set.copyOf(problem.recipe().data().excluded());
    }

    /** What each of an answer's texts is. Of two classes the probability is the signal's; of more, the chosen one's. */
    public static List<String> titles(Target target) {
        if (target instanceof Target.Numbers) {
            return target.names();
        }
        List<String> names = target.names();
        return List.of(target.columns().get(0), names.size() == 2 ? "p(" + names.get(0) + ")" : "p");
    }

    public Table table() {
        return problem.table();
    }

    public Answer answer(int row) {
        double[] answer =
                new RowEvaluator(formula).onRow(problem.encoded(), row).answers();
        if (model.target() instanceof Target.Numbers) {
            Stream<String> texts = Arrays.stream(answer).mapToObj(value -> Formats.number(value, 4));
            return new Answer(texts.toList(), false);
        }
        int chosen = formula.choose(answer);
        String probability = Formats.fixed(answer[answer.length == 2 ? 0 : chosen], 3);
        boolean wrong = problem.truth().knows(row) && problem.truth().classOf(row) != chosen;
        return new Answer(List.of(model.target().names().get(chosen), probability), wrong);
    }

    public boolean isUsed(int row) {
        return problem.split().isTraining(row) || problem.split().isHeldOut(row);
    }

    public String use(int row) {
        if (isUsed(row)) {
            return problem.split().isTraining(row) ? "training" : "held out";
        }
        return excluded.contains(row) ? "excluded" : "left out";
    }

    public String note(int row) {
        return problem.encoded().note(row);
    }
}
