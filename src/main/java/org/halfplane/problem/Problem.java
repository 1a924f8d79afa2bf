package org.halfplane.problem;

import static org.halfplane.math.Kernels.ROWS;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Memo;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.data.TableFingerprint;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Encoding;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.model.TargetFitter;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;

/**
 * A table made ready for a recipe: split, encoded on the training rows, and with each row's observed answer.
 *
 * @param fingerprint of the table that a model of this problem counts as trained on
 * @param baseline keeps the linear baseline, which every network on these rows and inputs shares
 */
public record Problem(
        Table table,
        Recipe recipe,
        TrainingSplit rows,
        Encoding encoding,
        EncodedTable encoded,
        GroundTruth truth,
        Standardiser standardiser,
        TableFingerprint fingerprint,
        Memo<FittedModel> baseline) {

    /** Throws {@link BadInput} if the recipe cannot be trained on this table. */
    public static Problem of(Table table, Recipe recipe) {
        return of(table, recipe, Progress.NONE);
    }

    public static Problem of(Table table, Recipe recipe, Progress progress) {
        DataRecipe data = recipe.data();
        TrainingSplit rows = TrainingSplit.of(table, data, progress);
        int[] training = rows.split().training();
        Target target = data.task() == Task.CLASSIFY
                ? TargetFitter.classes(table, data, training)
                : TargetFitter.numbers(table, data, training);
        Encoding encoding = Encoding.fit(table, data, training, progress);
        progress.check();
        return assemble(table, recipe, rows, encoding, new GroundTruth(table, target, data), table.fingerprint())
                .withNotes(rows);
    }

    /**
     * A finished model's view of a table. On the table that it was trained on, in any row order, the same rows are held
     * out again. On any other, every row that has the truth counts as held out.
     */
    public static Problem of(Table table, Model model) {
        Recipe recipe = model.recipe();
        // Keep the model's fingerprint, or a model edited on another table would seem to be trained on it.
        TableFingerprint trainedOn = model.origin().fingerprint();
        GroundTruth truth = new GroundTruth(table, model.target(), recipe.data());
        if (!trainedOn.hasSameRows(table.fingerprint())) {
            Split all = new Split(new int[0], IntStream.range(0, table.rows()).toArray());
            return assemble(
                    table,
                    recipe,
                    TrainingSplit.whole(all, "every row of another table"),
                    model.encoding(),
                    truth,
                    trainedOn);
        }
        boolean reordered = trainedOn.inOrder() != table.fingerprint().inOrder();
        boolean byPosition = recipe.data().split() == SplitMethod.ROWS
                || (recipe.data().split() == SplitMethod.TIME && recipe.data().time() == null);
        // Row numbers mean nothing in another order. A split by them cannot be found again, so no row counts as unseen.
        Recipe found = reordered ? recipe.with(DataRecipe.EXCLUDED, List.of()) : recipe;
        TrainingSplit rows = TrainingSplit.of(
                table, (reordered && byPosition ? found.with(DataRecipe.HOLDOUT, 0.0) : found).data(), Progress.NONE);
        if (reordered && byPosition) {
            rows = rows.with(
                    rows.split(),
                    Stream.concat(
                                    rows.notes().stream(),
                                    Stream.of(
                                            "These are the training table’s rows in another order. They were split by their order, so the held-out ones cannot be found again."))
                            .toList());
        }
        return assemble(table, recipe, rows, model.encoding(), truth, trainedOn).withNotes(rows);
    }

    private static Problem assemble(
            Table table,
            Recipe recipe,
            TrainingSplit rows,
            Encoding encoding,
            GroundTruth truth,
            TableFingerprint fingerprint) {
        Split known = rows.split().keeping(truth::knows);
        EncodedTable encoded = encoding.on(table, truth.target().columns());
        Standardiser standardiser = new Standardiser(
                encoding,
                encoded,
                known.training().length > 0 ? known.training() : rows.split().heldOut());
        return new Problem(
                table,
                recipe,
                rows.with(known, rows.notes()),
                encoding,
                encoded,
                truth,
                standardiser,
                fingerprint,
                new Memo<>());
    }

    private Problem withNotes(TrainingSplit chosen) {
        return with(recipe, rows.with(split(), ProblemNotes.of(this, chosen)), baseline);
    }

    /**
     * The problem for one fold of the training rows, with everything fitted again on its own training part. The recipe
     * may differ in anything but the choice of target, weight and rows.
     */
    public Problem fold(Recipe other, Split fold) {
        GroundTruth own = target() instanceof Target.Classes
                ? truth
                : new GroundTruth(table, TargetFitter.numbers(table, other.data(), fold.training()), other.data());
        return assemble(
                table,
                other,
                rows.with(fold, List.of()),
                Encoding.fit(table, other.data(), fold.training(), Progress.NONE),
                own,
                fingerprint);
    }

    /** The same rows and encoding under a recipe that differs only in its network. */
    public Problem withNetworkOf(Recipe other) {
        return with(other, rows, baseline);
    }

    /** Other rows, with nothing fitted again. */
    public Problem withSplit(Split other) {
        return with(recipe, rows.with(other, List.of()), new Memo<>());
    }

    private Problem with(Recipe other, TrainingSplit otherRows, Memo<FittedModel> otherBaseline) {
        return new Problem(table, other, otherRows, encoding, encoded, truth, standardiser, fingerprint, otherBaseline);
    }

    public Split split() {
        return rows.split();
    }

    public Split.Strata strata() {
        return rows.strata();
    }

    /** What the user should know: rows and columns left out, cells filled, classes balanced. */
    public List<String> notes() {
        return rows.notes();
    }

    public Target target() {
        return truth.target();
    }

    public Shape shape() {
        return new Shape(
                encoding.width(),
                recipe.network().hidden(),
                target().outputs(),
                recipe.network().activation(),
                target().loss());
    }

    public Model model(Network network) {
        return new Model(recipe, encoding, target(), network, Model.EVEN_CUT, new Model.Origin(fingerprint, false));
    }

    /** These rows of the table, in this order, standardised and weighted for the fast pass. */
    public RowBlocks blocks(int[] chosen) {
        int width = encoding.width();
        Target target = target();
        RowBlocks rows = new RowBlocks(chosen.length, width, target instanceof Target.Numbers ? target.outputs() : 1);
        double[] weights = truth.trainingWeights(chosen);
        WorkerPool.run(rows.blocks(), (block, worker) -> {
            double[] x = new double[width];
            for (int r = block * ROWS; r < block * ROWS + rows.rowsIn(block); r++) {
                encoded.features(chosen[r], x);
                for (int i = 0; i < width; i++) {
                    rows.setInput(r, i, standardiser.standardise(i, x[i]));
                }
                for (int k = 0; k < rows.targets(); k++) {
                    rows.setTarget(r, k, truth.encoded(chosen[r], k));
                }
                rows.setWeight(r, weights[r]);
            }
        });
        return rows;
    }
}
