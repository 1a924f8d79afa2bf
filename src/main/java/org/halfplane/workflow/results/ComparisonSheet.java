package org.halfplane.workflow.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.halfplane.io.json.Json;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.FoldResults;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.Verdict;
import org.jspecify.annotations.Nullable;

/** A comparison's results as one row for each finished cell, the same in JSON, CSV and a workbook. */
public final class ComparisonSheet {
    private ComparisonSheet() {}

    /** Every row has the same keys. The comparison has its linear model. */
    public static List<Map<String, @Nullable Object>> rows(Comparison comparison) {
        Verdict verdict = comparison.isComplete() ? Verdict.of(comparison) : null;
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (GridCell cell : comparison.finished()) {
            FoldResults results = comparison.results(cell);

            Map<String, @Nullable Object> row = Json.object(
                    "hidden", cell.point().hidden(),
                    "scaling", Formats.word(cell.point().scaling()),
                    "beta", cell.point().beta(),
                    "hold_steepness", cell.recipe().get(NetworkRecipe.HOLD_STEEPNESS),
                    "activation", Formats.word(cell.point().activation()),
                    "logged", String.join("; ", cell.recipe().data().logged()),
                    "loss", results.loss(FoldResults.OVERALL),
                    "spread", results.spread(FoldResults.OVERALL),
                    "gain_over_linear", comparison.gain(cell, FoldResults.OVERALL),
                    "recommended", verdict != null && verdict.recommends(cell));
            if (comparison.plan().classifies()) {
                row.put("auc", results.auc());
            }
            List<String> targets = comparison.plan().separateTargets();
            for (int target = 1; target <= targets.size(); target++) {
                row.put("rmse_" + targets.get(target - 1), results.loss(target));
                row.put("spread_" + targets.get(target - 1), results.spread(target));
            }
            double[] losses = results.losses(FoldResults.OVERALL);
            for (int fold = 0; fold < losses.length; fold++) {
                row.put("fold_" + (fold + 1), losses[fold]);
            }
            rows.add(row);
        }
        return rows;
    }

    /** Returns what the user should be told about cells that had to be changed. */
    public static List<String> save(Comparison comparison, OutputFile file) {
        List<Map<String, @Nullable Object>> rows = rows(comparison);
        List<String> header = List.copyOf(rows.get(0).keySet());
        return TableSaver.save(file, header, rows.size(), row -> rows.get(row).values());
    }
}
