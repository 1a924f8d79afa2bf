package org.halfplane.ui.view.regions;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.halfplane.model.FitTrace;
import org.halfplane.plot.Axes;
import org.halfplane.plot.LossFigure;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.workflow.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The loss curves. Dragging along them shows the network at any step. */
final class LossStrip extends StackPane {
    private final Workbench bench;
    private final FigureView<Axes> curves;

    LossStrip(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("loss-strip");
        curves = new FigureView<Axes>(bench, "Loss curves").sparing();
        curves.setId("loss");
        curves.setCursor(Cursor.H_RESIZE);
        curves.setFocusTraversable(true);
        curves.setOnMousePressed(this::scrub);
        curves.setOnMouseDragged(this::scrub);
        curves.setOnMouseReleased(event -> bench.settle());
        curves.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                replay(position(bench.workspace()) + (event.getCode() == KeyCode.LEFT ? -1 : 1));
                event.consume();
            }
        });
        Button rewind = Buttons.flat(Buttons.iconButton(
                "rewind",
                Feather.SKIP_BACK,
                "Rewind to the starting weights. Training with another setting starts from the same ones.",
                () -> {
                    replay(0);
                    bench.settle();
                }));
        StackPane.setAlignment(rewind, Pos.BOTTOM_LEFT);
        getChildren().addAll(curves, rewind);
        bench.watch(
                now -> new LossFigure(
                        now.trace(),
                        position(now),
                        StatusText.stepName(now.model().recipe())),
                figure -> {
                    curves.show(figure);
                    rewind.setDisable(figure.trace().steps().isEmpty());
                });
    }

    private static int position(Workspace now) {
        return now.trace().indexOf(now.model().network());
    }

    private void scrub(MouseEvent event) {
        curves.requestFocus();
        List<FitTrace.Step> steps = bench.workspace().trace().steps();
        curves.drawn().ifPresent(axes -> {
            double wanted = axes.u(curves.point(event).getX());
            IntStream.range(0, steps.size())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> Math.abs(steps.get(i).number() - wanted)))
                    .ifPresent(this::replay);
        });
    }

    private void replay(int index) {
        if (index >= 0 && index < bench.workspace().trace().steps().size()) {
            bench.training().stop();
            bench.drag("Replay", now -> now.replay(index));
        }
    }
}
