package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.halfplane.evaluate.ScoredRows.classes;
import static org.halfplane.evaluate.ScoredRows.numbers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.plot.Axes;
import org.halfplane.plot.diagnostic.ProfileFigure;
import org.halfplane.text.Formats;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.results.ScoredModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateTest extends WindowTest {
    private void openTab() {
        act(() -> app.display.tab().set(ActionTarget.Tab.EVALUATE));
    }

    /** Counted row by row. */
    private double heldOutEfficiency() {
        Workspace now = workspace();
        ScoredModel scored = ScoredModel.of(now.problem(), now.model(), true);
        Predictions predictions = scored.predict(scored.rows());
        double signal = 0;
        double passed = 0;
        for (int i = 0; i < predictions.size(); i++) {
            boolean isSignal = now.problem().truth().classOf(scored.rows()[i]) == 0;
            signal += isSignal ? 1 : 0;
            passed += isSignal && predictions.chosen(i) == 0 ? 1 : 0;
        }
        return passed / signal;
    }

    private void press(FigureView<?> figure, Axes axes, double u) {
        Point2D at = read(() -> figure.localToScreen(axes.px(u), axes.box().centreY()));
        clickOn(at);
        settle();
    }

    @Test
    void aCutIsTypedDraggedFoundAndUndone() {
        openTab();
        assertThat(text("#overtraining")).contains("Kolmogorov–Smirnov");
        enter("#cut-field", "1");
        assertThat(List.of(text("#efficiency"), text("#rejection"), text("#score-0")))
                .containsExactly("0.0%", "100%", "74.0%");

        FigureView<Axes> outputs = find("#outputs");
        press(outputs, read(outputs::drawnLayout).orElseThrow(), 0.9);
        assertThat(workspace().model().cut()).isCloseTo(0.9, within(0.01));
        assertThat(text("#efficiency")).isEqualTo(Formats.percent(heldOutEfficiency()));
        act(app.editor::undo);
        assertThat(workspace().model().cut()).isEqualTo(1);

        enter("#expected-signal", "10000");
        click("#best-cut");
        assertThat(heldOutEfficiency()).isGreaterThan(0.95);
        assertThat(Double.parseDouble(text("#significance").split(" ", -1)[0])).isBetween(95.0, 100.0);
    }

    @Test
    void theModelIsAppliedToAnotherTable(@TempDir Path folder) throws IOException {
        openTab();
        files.add(Files.writeString(folder.resolve("new.csv"), "v2,v1\n4,5\n9,1\n"));
        files.add(folder.resolve("out.csv"));
        click("#apply");
        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .map(line -> line.split(",", -1)[2])
                .containsExactly("predicted_class", "signal", "background");
    }

    @Test
    void oddTablesShowOnBothPages() {
        openTab();
        Model triangle = workspace().model();
        act(() -> app.loader.load(
                "Open", progress -> Workspace.of(TableSource.parse("bare.csv", "v1,v2\n1,2\n5,4\n"), triangle)));
        assertThat(text("#scores-note")).contains("no answers");
        assertThat(profilesAndBack()).isEqualTo(2);

        open(
                TableSource.parse("xor.csv", "x,y,class\n0,0,a\n0,1,b\n1,0,b\n1,1,a\n"),
                r -> r.with(DataRecipe.INPUTS, List.of("x", "y")));
        assertThat(text("#overtraining")).contains("needs both training and held-out rows");
        click("#best-cut");
        assertThat(text("#purity")).isEqualTo("100%");

        open(
                TableSource.of(Table.of(
                        "forty", numbers("x", 200, row -> row), numbers("class", 200, row -> Math.floorDiv(row, 5)))),
                r -> r.with(NetworkRecipe.HIDDEN, 0));
        act(() -> this.<ComboBox<String>>find("#signal-class").setValue("39"));
        assertThat(text("#overtraining")).contains("for 39", "for the rest");
        assertThat(profilesAndBack()).isEqualTo(1);

        open(
                TableSource.of(Table.of(
                        "signed",
                        numbers("x", 200, row -> row),
                        numbers("w", 200, row -> row % 5 == 0 ? -1 : 2),
                        classes(200, row -> row >= 100))),
                r -> r.with(DataRecipe.WEIGHT, "w"));
        assertThat(this.<TextField>find("#expected-signal").getText()).isEqualTo("140");
    }

    private void open(TableSource source, UnaryOperator<Recipe> more) {
        Recipe recipe = more.apply(
                Recipe.DEFAULT.with(DataRecipe.TARGETS, List.of("class")).with(DataRecipe.INPUTS, List.of("x")));
        act(() -> app.loader.load("Open", progress -> Workspace.untrained(source, recipe)));
    }

    private int profilesAndBack() {
        click("#page-second");
        FigureView<List<ProfileFigure.Chart>> profiles = find("#profiles");
        int count = read(profiles::drawnLayout).orElseThrow().size();
        click("#page-first");
        return count;
    }

    @Test
    void draggingAProfileMovesTheSlicePoint() {
        openTab();
        click("#page-second");
        FigureView<List<ProfileFigure.Chart>> profiles = find("#profiles");
        ProfileFigure.Chart panel = read(profiles::drawnLayout).orElseThrow().get(1);
        press(profiles, panel.axes(), 8);
        assertThat(workspace().view().held().get(panel.input().name())).isCloseTo(8, within(0.1));
        click("#typical-point");
        assertThat(workspace().view().held()).isEmpty();
    }

    @Test
    void sixTargetsAreScoredBesideLinearRegressionAndTrainingRowsAreNamed() {
        openTab();
        act(() -> app.loader.load(
                "Open",
                progress -> Workspace.untrained(
                        Example.ASSAYS.source(),
                        Example.ASSAYS.recipe().with(NetworkRecipe.HIDDEN, 2).with(DataRecipe.HOLDOUT, 0.0))));
        GridPane table = find("#target-scores");
        assertThat(read(() -> table.getChildren().stream()
                        .map(cell -> ((Label) cell).getText())
                        .toList()))
                .containsAll(Example.ASSAYS.recipe().data().targets())
                .contains("RMSE", "MAE", "R²", "r", "linear")
                .doesNotContain("–");
        assertThat(text("#scores-heading")).isEqualTo("ON TRAINING ROWS");
        assertThat(text("#scores-note")).contains("No row is held out");
    }
}
