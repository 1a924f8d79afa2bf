package org.halfplane.cli;

import static org.halfplane.train.compare.FoldResults.OVERALL;

import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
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
    private static final String CONSTANT = "constant guess";

    String text() {
        ComparisonPlan plan = comparison.plan();
        Verdict verdict = Verdict.of(comparison);
        IntStream widths =
                comparison.finished().stream().mapToInt(cell -> cell.name().length());
        String format = "%s %-" + widths.reduce(CONSTANT.length(), Math::max) + "s  %13s  %8s  %14s  %5s";
        StringBuilder table = new StringBuilder();
        table.append(
                line(format, " ", "", plan.lossName(), "spread", "against linear", plan.classifies() ? "AUC" : ""));
        for (GridCell cell : comparison.finished()) {
            FoldResults results = comparison.results(cell);
            boolean isBaseline = cell.recipe().equals(plan.linear().recipe());
            String gain = isBaseline ? "" : Verdict.relative(comparison.gain(cell, OVERALL));
            String auc = plan.classifies() ? Formats.fixed(results.auc(), 3) : "";
            String star = verdict.recommends(cell) ? "*" : " ";
            table.append(line(format, star, cell.name(), loss(results), spread(results), gain, auc));
        }
        table.append(line(format, " ", CONSTANT, loss(plan.constant()), spread(plan.constant()), "", ""));
        String mark = verdict.recommended() == null ? "\n  " : "\n* ";
        return String.join("\n", plan.notes()) + "\n\n" + table + mark + sentences("\n  ");
    }

    private static String loss(FoldResults results) {
        return Formats.toPlaceOf(results.loss(OVERALL), results.loss(OVERALL), 4);
    }

    private static String spread(FoldResults results) {
        return Formats.toPlaceOf(results.spread(OVERALL), results.loss(OVERALL), 4);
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
        Map<String, @Nullable Object> json = Json.object();
        json.put("task", Formats.word(plan.problem().recipe().data().task()));
        json.put("targets", plan.problem().target().columns());
        json.put("inputs", plan.problem().encoding().names());
        json.put("loss_name", plan.lossName());
        json.put("training_rows", plan.problem().split().training().length);
        json.put("folds", plan.folds().size());
        json.put("results", ComparisonSheet.rows(comparison));
        json.put("constant_loss", plan.constant().loss(OVERALL));
        json.put("verdict", sentences(" "));
        json.put("notes", plan.notes());
        return json;
    }
}
