package org.halfplane.ui.state.pointer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.halfplane.Tables;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.table.TableSource;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.ui.Windows;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.tabs.HeadlineScores;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.examples.SyntheticShape;
import org.junit.jupiter.api.Test;

public class BrushTest {
    private static WindowState state(Workspace first) {
        WindowState app = Windows.state(first, new JobThreads(Runnable::run, Runnable::run));
        app.training.retrainOnChangeProperty().set(false);
        return app;
    }

    /** From (1, 5) to (9, 5) in a single move of the pointer. */
    public static void sweep(WindowState app, PlotPointer.Tool tool) {
        Workspace now = app.editor.workspace();
        RegionFigure figure = new RegionFigure(RegionScene.of(now.problem(), now.model(), now.view()));
        RegionLayout layout = PixelImage.transparent(600, 500).draw(figure, 1, Palette.LIGHT, 0);
        PlotPointer pointer = app.pointer;
        pointer.toolProperty().set(tool);
        pointer.brush().labelProperty().set("signal");
        pointer.press(layout, layout.axes().px(1), layout.axes().py(5));
        pointer.drag(layout.axes().px(9), layout.axes().py(5));
        pointer.release(layout, 1);
    }

    /** For each point near the sweep, the whole number below its v1. */
    private static int[] along(WindowState app, double reach) {
        var points = app.editor.workspace().problem().encoded();
        return IntStream.range(0, app.editor.workspace().table().rows())
                .filter(row -> Math.abs(points.value(row, 1) - 5) < reach)
                .map(row -> (int) points.value(row, 0))
                .toArray();
    }

    @Test
    void aFastStrokePaintsAllAlongItsPath() {
        WindowState app = state(Painting.blankCanvas());
        sweep(app, PlotPointer.Tool.PAINT);
        assertThat(along(app, 1)).contains(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(HeadlineScores.of(app.editor.workspace(), Progress.NONE).cards())
                .isEmpty();
    }

    @Test
    void aFastStrokeErasesAllAlongItsPath() {
        WindowState app = state(Tables.triangle());
        sweep(app, PlotPointer.Tool.ERASE);
        assertThat(along(app, 0.3)).containsOnly(0, 9);
    }

    @Test
    void aTableThatIsNotDrawnWholeIsNotPainted() {
        Workspace large = Workspace.of(
                TableSource.of(SyntheticShape.TRIANGLE.generate(100_001, 0, 1)),
                Tables.triangle().model());
        WindowState app = state(large);
        sweep(app, PlotPointer.Tool.ERASE);
        assertThat(app.editor.workspace()).isSameAs(large);
        assertThat(app.messages.currentProperty().get().text()).contains("up to 100,000 rows");
    }
}
