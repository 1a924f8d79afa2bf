package org.halfplane.workflow.results;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.evaluate.ConfusionMatrix;
import org.halfplane.evaluate.Score;
import org.halfplane.export.report.HtmlReport;
import org.halfplane.export.report.HtmlReport.CaptionedFigure;
import org.halfplane.geometry.rule.Rule;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.plot.diagnostic.ConfusionFigure;
import org.halfplane.plot.diagnostic.CurveFigure;
import org.halfplane.plot.diagnostic.FitFigure;
import org.halfplane.plot.diagnostic.OutputFigure;
import org.halfplane.plot.network.NetworkFigure;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;
import org.halfplane.workflow.Workspace;

/** Gathers a workspace's scores, figures and equations into a report. */
public final class ReportBuilder {
    /** Two figures side by side fill the page. */
    private static final int HALF = 440;

    private static final int WHOLE = 904;
    private static final int TALL = 380;
    private static final int TALLEST = 4_000;

    private ReportBuilder() {}

    public static void write(Workspace workspace, OutputFile file) {
        file.check();
        Problem problem = workspace.problem();
        Model model = workspace.model();
        ScoredModel scored = ScoredModel.of(problem, model, true);
        List<Score> scores =
                scored.rows().length == 0 ? List.of() : scored.scores().all();
        List<Score> linear =
                scored.linear().map(baseline -> baseline.scores().all()).orElse(List.of());
        String standing = scores.isEmpty()
                ? ""
                : scored.isForeign()
                        ? ScoredModel.FOREIGN_CAVEAT
                        : Standing.of(scored).sentence();
        RegionScene scene = RegionScene.of(problem, model, workspace.view());
        List<CaptionedFigure> figures = new ArrayList<>();
        figures.add(
                new CaptionedFigure("The regions, and each hidden node’s line.", new RegionFigure(scene), WHOLE, 700));
        figures.add(new CaptionedFigure(
                "The network. A dashed link has a negative weight.", new NetworkFigure(scene), HALF, TALL));
        figures.addAll(diagnostics(Evaluation.of(scored, 0)));
        List<Rule> rules = Rule.onEveryRow(model, problem.encoded(), RowSample.of(problem, Integer.MAX_VALUE));
        String equations = new Explanation(model, rules).text();
        new HtmlReport(
                        workspace.source(),
                        problem,
                        model,
                        scored.describe(),
                        scores,
                        linear,
                        standing,
                        figures,
                        equations)
                .write(file);
    }

    private static List<CaptionedFigure> diagnostics(Evaluation evaluation) {
        ScoredModel scored = evaluation.scored();
        GroundTruth truth = scored.problem().truth();
        String on = ", on " + scored.describe() + ".";
        List<CaptionedFigure> figures = new ArrayList<>();
        if (evaluation instanceof Evaluation.Classes classes) {
            double cut = scored.model().cut();
            ConfusionMatrix confusion = ConfusionMatrix.of(scored.predict(scored.rows()), truth);
            String amounts = scored.model().recipe().data().weight() == null ? "rows" : "weights";
            var matrix = new ConfusionFigure(confusion, scored.model().target().names(), amounts);
            figures.add(new CaptionedFigure("Predicted against true classes" + on, matrix, HALF, TALL));
            if (classes.hasCut()) {
                var roc = CurveFigure.roc(classes.yields().curve(), classes.linear(), cut);
                figures.add(new CaptionedFigure(
                        "The output for each class.", new OutputFigure(classes.separation(), cut), HALF, TALL));
                figures.add(new CaptionedFigure("The ROC curve" + on, roc, HALF, TALL));
            }
        } else if (evaluation instanceof Evaluation.Numbers numbers) {
            for (FitFigure.Kind kind : FitFigure.Kind.values()) {
                var fit = new FitFigure(numbers.points(), numbers.linearPoints(), truth, List.of(kind), -1);
                boolean one = scored.model().target().outputs() == 1;
                String what = kind == FitFigure.Kind.PREDICTED ? "Predicted against observed" : "Residuals";
                int rows = fit.grid(WHOLE).rows();
                int height = one ? TALL : Math.min(TALLEST, 30 + 270 * rows);
                figures.add(new CaptionedFigure(what + on, fit, one ? HALF : WHOLE, height));
            }
        }
        return figures;
    }
}
