package org.halfplane.ui.view.compare;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.plot.ViewSettings;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.Verdict;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.jspecify.annotations.Nullable;

/** Chooses a grid, runs it, and shows its cells under the verdict. */
public final class CompareTab extends VBox {
    private static final String INVITATION =
            "Compare trains every combination on the same cross-validation folds, beside"
                    + " the linear model, and says which to use. The held-out rows are not touched.";

    private final WorkspaceEditor editor;
    private final FigureView.Factory figures;

    private final CompareViewModel comparing;
    private final ObservableValue<Boolean> shown;
    private final Label headline = Layouts.withId("verdict", Layouts.styled(Layouts.wrapped(""), "rule"));
    private final Label findings = Layouts.withId("findings", Layouts.wrapped(""));
    private final Label remarks = Layouts.note("");
    private final Label method = Layouts.note("");
    private final VBox content = Layouts.styled(new VBox(), "results");
    private final Button save;
    private final Button adopt;
    private @Nullable CellGrid grid;

    /** The thumbnails follow the main plot's view until the comparison is out of date. */
    private ViewSettings view = ViewSettings.DEFAULT;

    public CompareTab(
            WorkspaceEditor editor,
            FigureView.Factory figures,
            CompareViewModel comparing,
            ObservableValue<Boolean> shown) {
        this.editor = editor;
        this.figures = figures;

        this.comparing = comparing;
        this.shown = shown;
        getStyleClass().add("compare");
        getStylesheets().add("/org/halfplane/ui/view/compare/compare.css");
        save = Buttons.button("compare-save", "Save…", "Save the results as CSV or a workbook", comparing::save);
        Runnable adoptBest = () -> recommended().ifPresent(comparing::adopt);
        adopt = Buttons.button("compare-adopt", "Adopt", "Train the recommended settings", adoptBest);
        ProgressBar progress = Visibility.when(comparing.runningProperty(), new ProgressBar());
        progress.progressProperty().bind(comparing.progressProperty());
        var refusal = Layouts.problem("compare-problem");
        refusal.textProperty().bind(comparing.refusalProperty());
        var scroll = Layouts.scrolling(content);
        scroll.setFitToHeight(true);
        HBox verdict = Layouts.styled(Layouts.row(headline, Layouts.spacer(), progress, adopt), "verdict");
        getChildren().addAll(controls(), refusal, verdict, scroll);
        editor.watch(now -> List.of(now.recipe(), now.view()), settings -> refresh());
        var running = comparing.runningProperty();
        Changes.onAny(this::refresh, shown, running, comparing.resultsProperty(), comparing.outdatedProperty());
    }

    private HBox controls() {
        var run = Buttons.button("compare-run", "", "Train the grid, or stop it", () -> {
            if (comparing.runningProperty().get()) {
                comparing.cancel();
            } else {
                comparing.start();
            }
        });
        comparing.runningProperty().subscribe(running -> {
            run.setText(running ? "Cancel" : "Compare");
            Layouts.setStyle(run, Styles.ACCENT, !running);
        });
        var choice = comparing.choice();
        FactorRow across = new FactorRow("compare-across", "Across", choice.across(), comparing);
        FactorRow down = new FactorRow("compare-down", "Down", choice.down(), comparing);
        VBox buttons = Layouts.styled(Layouts.group(run, save), "buttons");
        return Layouts.styled(new HBox(Layouts.growing(Layouts.group(across, down)), buttons), "choices");
    }

    private void refresh() {
        if (!shown.getValue()) {
            return;
        }
        CompareViewModel.Results results = comparing.resultsProperty().get();
        Verdict verdict = verdict();
        boolean outdated = results != null && comparing.outdatedProperty().get();

        save.setDisable(results == null || !results.comparison().hasLinear());
        boolean isNew = recommended().filter(cell -> !comparing.isAdopted(cell)).isPresent();
        Visibility.set(adopt, !outdated && isNew);
        headline.setText(headlineText());
        findings.setText(verdict == null ? "" : String.join("\n", verdict.targets()));
        remarks.setText(verdict == null ? "" : String.join(" ", verdict.remarks()));
        List.of(findings, remarks)
                .forEach(label -> Visibility.set(label, !label.getText().isEmpty()));
        content.setDisable(outdated);
        if (results == null) {
            grid = null;
            method.setText(INVITATION);
            content.getChildren().setAll(method);
            return;
        }
        CellGrid cells = grid != null && grid.isOf(results) ? grid : newGrid(results);
        view = outdated ? view : editor.workspace().view();
        cells.show(results, view);
    }

    private String headlineText() {
        if (comparing.runningProperty().get()) {
            return "Comparing…";
        } else if (comparing.resultsProperty().get() == null) {
            return "Which settings suit this table?";
        } else if (comparing.outdatedProperty().get()) {
            return "The data or settings have changed. Compare again.";
        }
        Verdict verdict = verdict();
        return verdict == null ? "Stopped before every cell was done." : verdict.headline();
    }

    private CellGrid newGrid(CompareViewModel.Results results) {
        ComparisonPlan plan = results.comparison().plan();
        CellGrid cells = Layouts.growing(new CellGrid(figures, comparing, results));
        String legend = "Each cell gives its " + plan.lossName() + " ± the spread over the folds, and how far that is"
                + " from the linear model's. ★ is recommended; click any to adopt it. ";
        method.setText((legend + String.join(" ", plan.notes())).strip());
        content.getChildren().setAll(findings, remarks, cells, method);
        grid = cells;
        return cells;
    }

    private Optional<GridCell> recommended() {
        return Optional.ofNullable(verdict()).map(Verdict::recommended);
    }

    private @Nullable Verdict verdict() {
        CompareViewModel.Results results = comparing.resultsProperty().get();
        return results == null ? null : results.verdict();
    }
}
