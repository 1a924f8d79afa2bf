package org.halfplane.ui.view.compare;

import static org.halfplane.train.compare.FoldResults.OVERALL;

import java.util.List;
import java.util.StringJoiner;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.halfplane.plot.Box;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionThumbnail;
import org.halfplane.problem.FittedModel;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.FoldResults;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.Verdict;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.jspecify.annotations.Nullable;

/** One cell of the grid: a thumbnail over its score. Pressing it adopts its settings. */
final class CellButton extends VBox {
    private final CompareViewModel comparing;
    private final FigureView<Box> picture;
    private final Label score = Layouts.unshrinkable(Layouts.label("…", "score"));
    private final Label gain = Layouts.label("", "note", "tiny");
    private final Tooltip details = new Tooltip();
    private @Nullable GridCell cell;
    private List<Object> drawn = List.of();

    CellButton(FigureView.Factory figures, CompareViewModel comparing, String id) {
        this.comparing = comparing;
        picture = Layouts.growing(figures.create("Regions of a compared model"));
        setId(id);
        getStyleClass().add("contender");
        setAccessibleRole(AccessibleRole.BUTTON);
        setFocusTraversable(true);
        setDisable(true);

        getChildren().addAll(picture, score, gain);
        Tooltip.install(this, details);
        setOnMouseClicked(event -> adopt());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                adopt();
                event.consume();
            }
        });
    }

    private void adopt() {
        if (cell != null) {
            comparing.adopt(cell);
        }
    }

    /** Shows the result of a cell that has finished. */
    void show(GridCell finished, CompareViewModel.Results results, ViewSettings view) {
        cell = finished;
        Comparison comparison = results.comparison();
        FoldResults folds = comparison.results(finished);
        Verdict verdict = results.verdict();
        setDisable(false);
        score.setText(withSpread(folds, OVERALL));
        boolean recommended = verdict != null && verdict.recommends(finished);
        String remark = finished.isLinear()
                ? finished.recipe().data().logged().isEmpty() ? "no logs" : "with logs"
                : comparison.hasLinear() ? Verdict.relative(comparison.gain(finished, OVERALL)) : "";
        gain.setText((recommended ? "★ " : "") + remark);
        Layouts.setStyle(this, "recommended", recommended);
        Layouts.setStyle(this, "adopted", comparing.isAdopted(finished));
        details.setText(describe(finished, folds, comparison));
        setAccessibleText(details.getText());
        FittedModel example = folds.example();
        if (!drawn.equals(List.of(example, view))) {
            drawn = List.of(example, view);
            picture.show(surface -> new RegionThumbnail(example.problem(), example.model(), view).draw(surface));
        }
    }

    private static String describe(GridCell cell, FoldResults folds, Comparison comparison) {

        StringJoiner lines = new StringJoiner("\n").add(cell.name());
        lines.add(comparison.plan().lossName() + " " + withSpread(folds, OVERALL));
        if (comparison.plan().classifies()) {
            lines.add("AUC " + Formats.fixed(folds.auc(), 3));
        }
        List<String> targets = comparison.plan().separateTargets();
        for (int target = 1; target <= Math.min(12, targets.size()); target++) {
            lines.add(comparison.plan().rmseName(target - 1) + " of " + targets.get(target - 1) + " "
                    + withSpread(folds, target));
        }
        return lines.add("Click to adopt these settings").toString();
    }

    /** A log-loss always has three decimals, which fit the cell. */
    private static String withSpread(FoldResults folds, int target) {
        double loss = folds.loss(target);
        return Formats.withError(loss, folds.spread(target), Double.isNaN(folds.auc()) ? loss : Math.max(0.1, loss), 3);
    }
}
