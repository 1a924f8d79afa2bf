package org.halfplane.problem;

import static org.halfplane.math.Kernels.ROWS;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.text.BadInput;

/**
 * A table made ready for a recipe: split, encoded on the training rows, and with each row's observed answer.
 *
 * @param notes what the user should know: rows and columns left out, cells filled, weights equalised
 * @param baseline keeps the linear baseline, which every network on these rows and inputs shares
 */
public record Problem(
        Table table,
        Recipe recipe,
        Split split,
        Split.Strata strata,
        Encoding encoding,
        EncodedTable encoded,
        GroundTruth truth,
        Standardiser standardiser,
        long fingerprint,
        List<String> notes,
        Memo<FittedModel> baseline) {
    /** Throws {@link BadInput} if the recipe cannot be trained on this table. */
    public static Problem of(Table table, Recipe recipe) {
        return of(table, recipe, Progress.NONE);
    }

    public static Problem of(Table table, Recipe recipe, Progress progress) {
        TrainingSplit division = TrainingSplit.of(table, recipe.data(), progress);
        Encoding encoding = Encoding.fit(table, recipe.data(), division.split().training(), progress);
        long fingerprint = TableFingerprint.of(table);
        progress.check();
        return noted(table, recipe, division, encoding, division.target(), fingerprint);
    }

    /**
     * A finished model's view of a table. On the table it was trained on the split is the same again; on any other,
     * every row that has the truth counts as held out.
     */
    public static Problem of(Table table, Model model) {
        Recipe recipe = model.recipe();
        // Keep the model's fingerprint, or a model edited on another table would seem to be trained on it.
        long fingerprint = model.origin().fingerprint();
        if (fingerprint == TableFingerprint.of(table)) {
            return noted(
                    table,
                    recipe,
                    TrainingSplit.of(table, recipe.data(), Progress.NONE),
                    model.encoding(),
                    model.target(),
                    fingerprint);
        }
        Split all = new Split(new int[0], IntStream.range(0, table.rows()).toArray());
        GroundTruth truth = new GroundTruth(table, model.target(), recipe.data());
        return assemble(
                table, recipe, all, new Split.Strata(row -> 0, row -> -1), model.encoding(), truth, fingerprint);
    }

    private static Problem noted(
            Table table, Recipe recipe, TrainingSplit division, Encoding encoding, Target target, long hash) {
        GroundTruth truth = new GroundTruth(table, target, recipe.data());
        Problem bare = assemble(table, recipe, division.split(), division.strata(), encoding, truth, hash);
        return bare.with(recipe, ProblemNotes.of(bare, division));
    }

    private static Problem assemble(
            Table table,
            Recipe recipe,
            Split split,
            Split.Strata strata,
            Encoding encoding,
            GroundTruth truth,
            long hash) {
        Split known = new Split(
                split.training(),
                Arrays.stream(split.heldOut()).filter(truth::knows).toArray());
        EncodedTable encoded = encoding.on(table, truth.target().columns());
        Standardiser standardiser =
                new Standardiser(encoding, encoded, split.training().length > 0 ? split.training() : split.heldOut());
        return new Problem(
                table, recipe, known, strata, encoding, encoded, truth, standardiser, hash, List.of(), new Memo<>());
    }

    /**
     * The problem for one fold of the training rows, with everything fitted again on its own training part. The
     * recipe may differ in anything but the choice of target, weight and rows.
     */
    public Problem fold(Recipe other, Split fold) {
        GroundTruth own = target() instanceof Target.Classes
                ? truth
                : new GroundTruth(table, TargetFitter.numbers(table, other.data(), fold.training()), other.data());
        return assemble(
                table,
                other,
                fold,
                strata,
                Encoding.fit(table, other.data(), fold.training(), Progress.NONE),
                own,
                fingerprint);
    }

    /** The same rows and encoding under a recipe that differs only in its network and training settings. */
    public Problem withNetworkOf(Recipe other) {
        return with(other, notes);
    }

    /** Other rows, with nothing fitted again. */
    public Problem withSplit(Split other) {
        return new Problem(
                table, recipe, other, strata, encoding, encoded, truth, standardiser, fingerprint, notes, new Memo<>());
    }

    private Problem with(Recipe other, List<String> otherNotes) {
        return new Problem(
                table,
                other,
                split,
                strata,
                encoding,
                encoded,
                truth,
                standardiser,
                fingerprint,
                List.copyOf(otherNotes),
                baseline);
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
    public RowBlocks rows(int[] chosen) {
        int width = encoding.width();
        Target target = target();
        RowBlocks rows = new RowBlocks(chosen.length, width, target instanceof Target.Numbers ? target.outputs() : 1);
        double[] weights = truth.balancedWeights(chosen);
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
