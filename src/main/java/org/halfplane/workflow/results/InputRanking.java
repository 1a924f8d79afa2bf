package org.halfplane.workflow.results;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.evaluate.PermutationImportance;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.plot.AxisRange;
import org.halfplane.plot.diagnostic.ProfileFigure;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/**
 * The inputs that a model relies on most, in that order.
 *
 * @param answer the numeric target for which they are ranked
 * @param ranked empty if the table does not have the target; the profiles are then in the table's order
 */
public record InputRanking(
        Model model, int answer, List<PermutationImportance> ranked, List<ProfileFigure.InputRange> profiles) {
    private static final int MOST_INPUTS = 60;

    public static InputRanking of(ScoredModel scored, int wanted, Progress progress) {
        Model model = scored.model();
        Problem problem = scored.problem();
        int answer = wanted < model.target().outputs() ? wanted : 0;
        List<PermutationImportance> ranked = scored.rows().length == 0
                ? List.of()
                : PermutationImportance.of(model, problem.encoded(), problem.truth(), scored.rows(), answer, progress)
                        .stream()
                        .limit(MOST_INPUTS)
                        .toList();
        IntStream inputs = ranked.isEmpty()
                ? IntStream.range(
                        0, Math.min(MOST_INPUTS, model.encoding().inputs().size()))
                : ranked.stream().mapToInt(PermutationImportance::input);
        int[] rows = RowSample.of(problem, Evaluation.MOST_POINTS);
        return new InputRanking(
                model,
                answer,
                ranked,
                inputs.mapToObj(index -> {
                            Input input = model.encoding().inputs().get(index);
                            double[] positions = Arrays.stream(rows)
                                    .mapToDouble(row ->
                                            input.position(problem.encoded().value(row, index)))
                                    .toArray();
                            return new ProfileFigure.InputRange(index, AxisRange.of(input, positions));
                        })
                        .toList());
    }
}
