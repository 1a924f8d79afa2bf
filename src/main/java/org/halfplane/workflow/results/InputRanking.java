package org.halfplane.workflow.results;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.evaluate.PermutationImportance;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.plot.Axis;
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
        EncodedTable encoded = problem.encoded();
        int answer = wanted < model.target().outputs() ? wanted : 0;
        List<PermutationImportance> ranked = List.of();
        IntStream inputs =
                IntStream.range(0, Math.min(MOST_INPUTS, model.inputs().size()));
        if (scored.rows().length > 0) {
            var all = PermutationImportance.of(model, encoded, problem.truth(), scored.rows(), answer, progress);
            ranked = all.stream().limit(MOST_INPUTS).toList();
            inputs = ranked.stream().mapToInt(PermutationImportance::input);
        }
        int[] rows = RowSample.of(problem, Evaluation.MOST_POINTS);
        Stream<ProfileFigure.InputRange> profiles = inputs.mapToObj(index -> {
            Input input = model.inputs().get(index);
            DoubleStream values = Arrays.stream(rows).mapToDouble(row -> encoded.value(row, index));
            Axis axis = AxisRange.of(input, values.map(input::position).toArray());
            return new ProfileFigure.InputRange(index, axis);
        });
        return new InputRanking(model, answer, ranked, profiles.toList());
    }
}
