package org.halfplane.ui.view.regions;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.halfplane.model.FitTrace;
import org.halfplane.plot.Axes;
import org.halfplane.plot.LossFigure;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.workflow.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The loss curves. Dragging along them shows the network at any step. */
public final class LossStrip extends StackPane {
    private final WorkspaceEditor editor;
    private final TrainingControl training;
    private final FigureView<Axes> curves;

    public LossStrip(WorkspaceEditor editor, TrainingControl training, FigureView.Factory figures) {
        this.editor = editor;
        this.training = training;
        getStyleClass().add("loss-strip");
        curves = Layouts.withId("loss", figures.<Axes>create("Loss curves").throttled());

        curves.setFocusTraversable(true);
        curves.setOnMousePressed(this::scrub);
        curves.setOnMouseDragged(this::scrub);
        curves.setOnMouseReleased(event -> editor.endDrag());
        curves.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                replay(position(editor.workspace()) + (event.getCode() == KeyCode.LEFT ? -1 : 1), false);
                event.consume();
            }
        });
        String hint = "Rewind to the starting weights. Training with another setting starts from the same ones.";
        var rewind = Buttons.flatIcon("rewind", Feather.SKIP_BACK, hint, () -> replay(0, true));
        StackPane.setAlignment(rewind, Pos.BOTTOM_LEFT);
        getChildren().addAll(curves, rewind);
        editor.watch(LossStrip::figure, figure -> {
            curves.show(figure);
            rewind.setDisable(figure.trace().steps().isEmpty());
        });
    }

    private static LossFigure figure(Workspace now) {
        String stepName = StatusText.stepName(now.model().recipe());
        return new LossFigure(now.trace(), position(now), stepName);
    }

    private static int position(Workspace now) {
        return now.trace().indexOf(now.model().network());
    }

    private void scrub(MouseEvent event) {
        curves.requestFocus();
        List<FitTrace.Step> steps = editor.workspace().trace().steps();
        curves.drawnLayout().ifPresent(axes -> {
            double wanted = axes.u(curves.point(event).getX());
            IntStream.range(0, steps.size())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> Math.abs(steps.get(i).number() - wanted)))
                    .ifPresent(index -> replay(index, false));
        });
    }

    private void replay(int index, boolean isLast) {
        if (index >= 0 && index < editor.workspace().trace().steps().size()) {
            training.stop();
            editor.drag("Replay", now -> now.replay(index), isLast);
        }
    }
}
