package org.halfplane.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.halfplane.evaluate.Score;
import org.halfplane.evaluate.Scores;
import org.halfplane.io.json.Json;
import org.halfplane.math.KernelLoader;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.train.Fit;
import org.halfplane.workflow.results.ScoredModel;
import org.halfplane.workflow.results.Standing;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/** What {@code train} prints. The problem is that of the first fit. */
record TrainReport(Problem problem, List<Entry> fits) {
    record Entry(Fit fit, Scores scores) {
        static Entry of(Problem problem, Fit fit) {
            return new Entry(fit, ScoredModel.of(problem, fit.model(), true).scores());
        }
    }

    String text() {
        Recipe recipe = problem.recipe();
        Target target = problem.target();
        int heldOut = problem.split().heldOut().length;
        StringBuilder text = new StringBuilder();
        text.append(
                        target instanceof Target.Classes classes
                                ? "Classify " + classes.column() + " (" + Formats.list(target.names(), 6) + ")"
                                : "Regress " + Formats.list(target.names(), 8))
                .append(" from ")
                .append(Formats.count(problem.encoding().inputs().size(), "input"))
                .append(": ")
                .append(Formats.list(problem.encoding().names(), 12))
                .append('\n');
        text.append(
                        recipe.network().hidden() == 0
                                ? "The linear model"
                                : Formats.count(
                                        recipe.network().hidden(),
                                        Formats.word(recipe.network().activation()) + " node"))
                .append(", trained on ")
                .append(Formats.count(problem.split().training().length, "row"))
                .append(" in ")
                .append(Formats.number(fits.get(0).fit().seconds(), 2))
                .append(heldOut > 0 ? " s\nHeld out: " + problem.rows().description() + "\n\n" : " s\n\n");
        List<Score> own = fits.get(0).scores().all();
        List<Score> linear = linear().all();
        String heading = heldOut > 0 ? "On " + Formats.count(heldOut, "held-out row") : "On the training rows";
        int width = Math.max(
                heading.length(),
                own.stream().mapToInt(score -> score.title().length()).max().orElse(0));
        String row = "%-" + width + "s  %10s  %12s%s\n";
        text.append(String.format(
                Locale.ROOT,
                row,
                heading,
                "network",
                "linear model",
                fits.size() > 1 ? "   over " + fits.size() + " seeds" : ""));
        for (int s = 0; s < own.size(); s++) {
            text.append(String.format(
                    Locale.ROOT,
                    row,
                    own.get(s).title(),
                    own.get(s).text(),
                    linear.get(s).text(),
                    spread(own.get(s).key())));
        }
        return text.append(("\n" + verdict()).stripTrailing()).append('\n').toString();
    }

    private String spread(String key) {
        if (fits.size() == 1) {
            return "";
        }
        DescriptiveStatistics values = new DescriptiveStatistics();
        fits.stream()
                .flatMap(entry -> entry.scores().all().stream())
                .filter(score -> score.key().equals(key))
                .forEach(score -> values.addValue(score.value()));
        return "   " + Formats.number(values.getMean(), 4) + " ± " + Formats.number(values.getStandardDeviation(), 2);
    }

    Map<String, @Nullable Object> json(List<String> notes) {
        return Json.object(
                "kernel",
                KernelLoader.name(),
                "task",
                Formats.word(problem.recipe().data().task()),
                "targets",
                problem.target().columns(),
                "inputs",
                problem.encoding().names(),
                "training_rows",
                problem.split().training().length,
                "held_out_rows",
                problem.split().heldOut().length,
                "held_out",
                problem.rows().description(),
                "standing",
                Formats.word(standing().outcome()),
                "verdict",
                verdict(),
                "fits",
                fits.stream().map(TrainReport::json).collect(Collectors.toList()),
                "linear",
                json(linear()),
                "notes",
                notes);
    }

    private ScoredModel scored() {
        return ScoredModel.of(problem, fits.get(0).fit().model(), true);
    }

    private Scores linear() {
        return scored().linear().orElseThrow().scores();
    }

    private Standing standing() {
        return Standing.of(scored());
    }

    private String verdict() {
        return (fits.get(0).scores().caveat() + " " + standing().sentence()).strip();
    }

    private static Map<String, @Nullable Object> json(Entry entry) {
        Fit fit = entry.fit();
        return Json.object(
                "seed", fit.model().recipe().data().seed(),
                "seconds", fit.seconds(),
                "passes", fit.passes(),
                "decay", fit.decay(),
                "trouble", fit.trouble(),
                "loss", entry.scores().loss(),
                "scores", json(entry.scores()));
    }

    private static Map<String, Double> json(Scores scores) {
        Map<String, Double> values = new LinkedHashMap<>();
        scores.all().forEach(score -> values.put(score.key(), score.value()));
        return values;
    }
}
