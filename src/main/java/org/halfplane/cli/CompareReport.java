package org.halfplane.cli;

import static org.halfplane.train.compare.FoldResults.OVERALL;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.halfplane.io.json.Json;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.FoldResults;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.Verdict;
import org.halfplane.workflow.results.ComparisonSheet;
import org.jspecify.annotations.Nullable;

/** What {@code compare} prints. */
record CompareReport(Comparison comparison) {
    String text() {
        ComparisonPlan plan = comparison.plan();
        Verdict verdict = Verdict.of(comparison);
        List<GridCell> cells = comparison.finished();
        int width = cells.stream().mapToInt(cell -> cell.name().length()).max().orElse(1);
        String row = "%s %-" + width + "s  %13s  %8s  %14s  %5s";
        StringBuilder text = new StringBuilder(String.join("\n", plan.notes())).append("\n\n");
        text.append(line(row, " ", "", plan.lossName(), "spread", "against linear", plan.classifies() ? "AUC" : ""));
        for (GridCell cell : cells) {
            FoldResults trial = comparison.results(cell);
            text.append(line(
                    row,
                    cell.recipe().equals(verdict.recommended().recipe()) ? "*" : " ",
                    cell.name(),
                    Formats.toPlaceOf(trial.loss(OVERALL), trial.loss(OVERALL), 4),
                    Formats.toPlaceOf(trial.spread(OVERALL), trial.loss(OVERALL), 4),
                    cell.isLinear() && !comparison.hasMixedBaseline()
                            ? ""
                            : Verdict.relative(comparison.gain(cell, OVERALL)),
                    plan.classifies() ? Formats.fixed(trial.auc(), 3) : ""));
        }
        return text.append("\n* ").append(sentences("\n  ")).toString();
    }

    private String sentences(String between) {
        Verdict verdict = Verdict.of(comparison);
        return (verdict.headline() + between + String.join(between, verdict.details())).strip();
    }

    private static String line(String format, Object... cells) {
        return String.format(Locale.ROOT, format, cells).stripTrailing() + "\n";
    }

    Map<String, @Nullable Object> json() {
        ComparisonPlan plan = comparison.plan();
        return Json.object(
                "task", Formats.word(plan.problem().recipe().data().task()),
                "targets", plan.problem().target().columns(),
                "inputs", plan.problem().encoding().names(),
                "loss_name", plan.lossName(),
                "training_rows", plan.problem().split().training().length,
                "folds", plan.folds().size(),
                "results", ComparisonSheet.rows(comparison),
                "verdict", sentences(" "),
                "notes", plan.notes());
    }
}
