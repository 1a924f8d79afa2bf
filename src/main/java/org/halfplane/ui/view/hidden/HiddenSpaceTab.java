package org.halfplane.ui.view.hidden;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.plot.hidden.CubeRotation;
import org.halfplane.plot.hidden.HiddenFigure;
import org.halfplane.plot.hidden.HiddenSpace;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.tabs.HiddenSpaceViewModel;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.ui.view.parts.Visibility;

/** The rows as the output sees them. Dragging or the arrow keys turn the cube, and a click selects a row. */
public final class HiddenSpaceTab extends VBox {
    /** Radians. */
    private static final double PER_PIXEL = 0.008;

    private static final double PER_KEY = 0.08;

    private final Workbench bench;
    private final HiddenSpaceViewModel state;
    private final FigureView<HiddenFigure.Layout> figure;
    private final ObjectProperty<CubeRotation> turn = new SimpleObjectProperty<>(CubeRotation.DEFAULT);
    private Point2D grip = Point2D.ZERO;

    public HiddenSpaceTab(Workbench bench, ObservableValue<Boolean> shown) {
        this.bench = bench;
        state = new HiddenSpaceViewModel(bench, shown);
        figure = new FigureView<>(bench, "Hidden space");
        figure.setId("hidden-space");
        figure.setFocusTraversable(true);
        figure.setAccessibleHelp("The arrow keys turn the cube, and 0 turns it back");
        VBox.setVgrow(figure, Priority.ALWAYS);
        getStyleClass().add("regions");
        getChildren()
                .addAll(
                        Visibility.when(
                                Visibility.kept(bench.display(), DisplayState.Part.TOOLS),
                                new SpaceControls(bench, state)),
                        figure);

        state.spaceProperty().subscribe(space -> draw());
        turn.subscribe((was, is) -> draw());
        bench.hoveredNode().subscribe((was, is) -> draw());
        bench.selectedRow().subscribe((was, is) -> draw());
        figure.setOnMousePressed(event -> {
            grip = new Point2D(event.getX(), event.getY());
            figure.requestFocus();
            // Or the tab pane would take the focus, and with it the arrow keys.
            event.consume();
        });
        figure.setOnMouseDragged(event -> {
            turn.set(turn.get().by(PER_PIXEL * (event.getX() - grip.getX()), PER_PIXEL * (event.getY() - grip.getY())));
            grip = new Point2D(event.getX(), event.getY());
        });
        figure.setOnMouseMoved(event -> figure.drawn().ifPresent(spots -> {
            Point2D at = figure.point(event);
            bench.hoveredNode().set(spots.nodeAt(at.getX(), at.getY()));
        }));
        figure.setOnMouseExited(event -> bench.hoveredNode().set(Workbench.NONE));
        figure.setOnMouseClicked(this::click);
        figure.setOnKeyPressed(this::press);
    }

    private void draw() {
        HiddenSpace space = state.spaceProperty().get();
        if (space != null) {
            figure.show(new HiddenFigure(
                    space,
                    turn.get(),
                    bench.hoveredNode().get(),
                    bench.selectedRow().get()));
            figure.setCursor(space.nodes().size() == 3 ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        }
    }

    private void click(MouseEvent event) {
        Point2D at = figure.point(event);
        if (event.getClickCount() == 2) {
            turn.set(CubeRotation.DEFAULT);
        } else if (event.isStillSincePress()) {
            figure.drawn().ifPresent(spots -> bench.selectedRow().set(spots.rowAt(at.getX(), at.getY())));
        }
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> turn.set(turn.get().by(-PER_KEY, 0));
            case RIGHT -> turn.set(turn.get().by(PER_KEY, 0));
            case UP -> turn.set(turn.get().by(0, -PER_KEY));
            case DOWN -> turn.set(turn.get().by(0, PER_KEY));
            case DIGIT0, NUMPAD0 -> turn.set(CubeRotation.DEFAULT);
            default -> {
                return;
            }
        }
        event.consume();
    }
}
