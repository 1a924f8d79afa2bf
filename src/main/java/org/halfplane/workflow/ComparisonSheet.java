package org.halfplane.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.halfplane.io.Json;
import org.halfplane.model.Recipe;
import org.halfplane.train.compare.Cell;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.Preparation;
import org.halfplane.train.compare.Trial;
import org.halfplane.train.compare.Verdict;
import org.jspecify.annotations.Nullable;

/** A comparison's results as one row for each finished cell, the same in JSON, CSV and a workbook. */
public final class ComparisonSheet {
    private ComparisonSheet() {}

    /** Every row has the same keys. The comparison has its linear model. */
    public static List<Map<String, @Nullable Object>> rows(Comparison comparison) {
        Recipe recommended =
                comparison.isComplete() ? Verdict.of(comparison).recommended().recipe() : null;
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (Cell cell : comparison.finished()) {
            Trial trial = comparison.trial(cell);
            Preparation preparation = cell.setting().preparation();
            Map<String, @Nullable Object> row = Json.object(
                    "hidden", cell.setting().hidden(),
                    "scaling", Json.word(preparation),
                    "beta", cell.setting().beta(),
                    "hold_steepness", cell.recipe().holdSteepness(),
                    "activation", Json.word(cell.setting().activation()),
                    "logged", String.join("; ", cell.recipe().logged()),
                    "loss", trial.loss(Trial.OVERALL),
                    "spread", trial.spread(Trial.OVERALL),
                    "gain_over_linear", comparison.gain(cell, Trial.OVERALL),
                    "recommended", cell.recipe().equals(recommended));
            if (comparison.plan().classifies()) {
                row.put("auc", trial.auc());
            }
            List<String> targets = comparison.plan().separateTargets();
            for (int target = 1; target <= targets.size(); target++) {
                row.put("rmse_" + targets.get(target - 1), trial.loss(target));
                row.put("spread_" + targets.get(target - 1), trial.spread(target));
            }
            double[] losses = trial.losses(Trial.OVERALL);
            for (int fold = 0; fold < losses.length; fold++) {
                row.put("fold_" + (fold + 1), losses[fold]);
            }
            rows.add(row);
        }
        return rows;
    }

    /** Returns what the user should be told about cells that had to be changed. */
    public static List<String> save(Comparison comparison, Path file, List<Path> inputs) {
        List<Map<String, @Nullable Object>> rows = rows(comparison);
        return Sheets.save(
                file,
                inputs,
                List.copyOf(rows.get(0).keySet()),
                rows.size(),
                row -> rows.get(row).values());
    }
}
