package org.halfplane.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.halfplane.evaluate.Confusion;
import org.halfplane.evaluate.Score;
import org.halfplane.export.Report;
import org.halfplane.export.Report.Plate;
import org.halfplane.geometry.Rule;
import org.halfplane.io.SafeFile;
import org.halfplane.model.Model;
import org.halfplane.plot.diagnostic.ConfusionFigure;
import org.halfplane.plot.diagnostic.CurveFigure;
import org.halfplane.plot.diagnostic.FitFigure;
import org.halfplane.plot.diagnostic.OutputFigure;
import org.halfplane.plot.region.NetworkFigure;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.Sample;
import org.halfplane.plot.region.Scene;
import org.halfplane.train.Problem;

/** Gathers a workspace's scores, figures and equations into a report. */
public final class Reports {
    /** Two figures side by side fill the page. */
    private static final int HALF = 440;

    private static final int WHOLE = 904;
    private static final int TALL = 380;
    private static final int TALLEST = 4_000;

    private Reports() {}

    public static void write(Workspace workspace, Path file, List<Path> inputs) {
        SafeFile.check(file, inputs);
        Problem problem = workspace.problem();
        Model model = workspace.model();
        Scored scored = Scored.of(problem, model, true);
        List<Score> scores =
                scored.rows().length == 0 ? List.of() : scored.scores().all();
        List<Score> linear =
                scored.linear().map(baseline -> baseline.scores().all()).orElse(List.of());
        Scene scene = Scene.of(problem, model, workspace.view());
        List<Plate> plates = new ArrayList<>();
        plates.add(new Plate("The regions, and each hidden node’s line.", new RegionFigure(scene), WHOLE, 700));
        plates.add(
                new Plate("The network. A dashed link has a negative weight.", new NetworkFigure(scene), HALF, TALL));
        plates.addAll(diagnostics(Evaluation.of(scored, 0)));
        List<Rule> rules = Rule.onEveryRow(model, problem.encoded(), Sample.of(problem, Integer.MAX_VALUE));
        String equations = new Explanation(model, rules).text();
        new Report(workspace.source(), problem, model, scored.describe(), scores, linear, plates, equations)
                .write(file, inputs);
    }

    private static List<Plate> diagnostics(Evaluation evaluation) {
        Scored scored = evaluation.scored();
        String on = ", on " + scored.describe() + ".";
        List<Plate> plates = new ArrayList<>();
        if (evaluation instanceof Evaluation.Classes classes) {
            double cut = scored.model().cut();
            Confusion confusion =
                    Confusion.of(scored.predict(scored.rows()), scored.problem().truth());
            String amounts = scored.model().recipe().weight() == null ? "rows" : "weights";
            var matrix = new ConfusionFigure(confusion, scored.model().target().names(), amounts);
            plates.add(new Plate("Predicted against true classes" + on, matrix, HALF, TALL));
            if (classes.hasCut()) {
                var roc = CurveFigure.roc(classes.yields().curve(), classes.linear(), cut);
                plates.add(new Plate(
                        "The output for each class.", new OutputFigure(classes.separation(), cut), HALF, TALL));
                plates.add(new Plate("The ROC curve" + on, roc, HALF, TALL));
            }
        } else if (evaluation instanceof Evaluation.Numbers numbers) {
            for (FitFigure.Kind kind : FitFigure.Kind.values()) {
                var fit = new FitFigure(
                        numbers.points(),
                        numbers.linearPoints(),
                        scored.problem().truth(),
                        List.of(kind),
                        -1);
                boolean one = scored.model().target().outputs() == 1;
                String what = kind == FitFigure.Kind.PREDICTED ? "Predicted against observed" : "Residuals";
                plates.add(new Plate(
                        what + on,
                        fit,
                        one ? HALF : WHOLE,
                        one
                                ? TALL
                                : Math.min(TALLEST, 30 + 270 * fit.panels(WHOLE).rows())));
            }
        }
        return plates;
    }
}
