package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.halfplane.data.Words;
import org.halfplane.model.Predictions;
import org.halfplane.plot.Axes;
import org.halfplane.plot.diagnostic.ProfileFigure;
import org.halfplane.ui.state.Display;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Scored;
import org.halfplane.workflow.Workspace;
import org.junit.jupiter.api.Test;

class EvaluateTest extends WindowTest {
    private void openTab() {
        act(() -> bench.display().tabProperty().set(Display.Tab.EVALUATE));
    }

    /** Counted row by row. */
    private double heldOutEfficiency() {
        Workspace now = workspace();
        Scored scored = Scored.of(now.problem(), now.model(), true);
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
        press(outputs, read(outputs::drawn).orElseThrow(), 0.9);
        assertThat(workspace().model().cut()).isCloseTo(0.9, within(0.01));
        assertThat(text("#efficiency")).isEqualTo(Words.percent(heldOutEfficiency()));
        act(bench::undo);
        assertThat(workspace().model().cut()).isEqualTo(1);

        enter("#expected-signal", "10000");
        click("#best-cut");
        assertThat(heldOutEfficiency()).isGreaterThan(0.95);
        assertThat(Double.parseDouble(text("#significance").split(" ", -1)[0])).isBetween(95.0, 100.0);
    }

    @Test
    void draggingAProfileMovesTheSlicePoint() {
        openTab();
        click("#page-second");
        FigureView<List<ProfileFigure.Panel>> profiles = find("#profiles");
        ProfileFigure.Panel panel = read(profiles::drawn).orElseThrow().get(1);
        press(profiles, panel.axes(), 8);
        assertThat(workspace().view().held().get(panel.input().name())).isCloseTo(8, within(0.1));
        click("#typical-point");
        assertThat(workspace().view().held()).isEmpty();
    }

    @Test
    void sixTargetsAreScoredBesideLinearRegressionAndTrainingRowsAreNamed() {
        openTab();
        act(() -> bench.load(
                "Open",
                progress -> Workspace.untrained(
                        Example.ASSAYS.source(), Example.ASSAYS.recipe().with(r -> {
                            r.hidden = 2;
                            r.holdout = 0;
                        }))));
        GridPane table = find("#target-scores");
        assertThat(read(() -> table.getChildren().stream()
                        .map(cell -> ((Label) cell).getText())
                        .toList()))
                .containsAll(Example.ASSAYS.recipe().targets())
                .contains("RMSE", "MAE", "R²", "r", "linear")
                .doesNotContain("–");
        assertThat(text("#scores-heading")).isEqualTo("ON TRAINING ROWS");
        assertThat(text("#scores-note")).contains("No row is held out");
    }
}
