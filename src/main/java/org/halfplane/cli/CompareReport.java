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
        int width = cells.stream().mapToInt(cell -> cell.name().length()).reduce("constant guess".length(), Math::max);
        String row = "%s %-" + width + "s  %13s  %8s  %14s  %5s";
        StringBuilder text = new StringBuilder(String.join("\n", plan.notes())).append("\n\n");
        text.append(line(row, " ", "", plan.lossName(), "spread", "against linear", plan.classifies() ? "AUC" : ""));
        for (GridCell cell : cells) {
            FoldResults trial = comparison.results(cell);
            text.append(line(
                    row,
                    verdict.recommends(cell) ? "*" : " ",
                    cell.name(),
                    Formats.toPlaceOf(trial.loss(OVERALL), trial.loss(OVERALL), 4),
                    Formats.toPlaceOf(trial.spread(OVERALL), trial.loss(OVERALL), 4),
                    cell.recipe().equals(plan.linear().recipe())
                            ? ""
                            : Verdict.relative(comparison.gain(cell, OVERALL)),
                    plan.classifies() ? Formats.fixed(trial.auc(), 3) : ""));
        }
        double guess = plan.constant().loss(OVERALL);
        text.append(line(
                row,
                " ",
                "constant guess",
                Formats.toPlaceOf(guess, guess, 4),
                Formats.toPlaceOf(plan.constant().spread(OVERALL), guess, 4),
                "",
                ""));
        return text.append(verdict.recommended() == null ? "\n  " : "\n* ")
                .append(sentences("\n  "))
                .toString();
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
                "task",
                Formats.word(plan.problem().recipe().data().task()),
                "targets",
                plan.problem().target().columns(),
                "inputs",
                plan.problem().encoding().names(),
                "loss_name",
                plan.lossName(),
                "training_rows",
                plan.problem().split().training().length,
                "folds",
                plan.folds().size(),
                "results",
                ComparisonSheet.rows(comparison),
                "constant_loss",
                plan.constant().loss(OVERALL),
                "verdict",
                sentences(" "),
                "notes",
                plan.notes());
    }
}
