package org.halfplane.ui.view.hidden;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.halfplane.plot.hidden.CubeRotation;
import org.halfplane.plot.hidden.HiddenFigure;
import org.halfplane.plot.hidden.HiddenSpace;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.HiddenSpaceViewModel;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;

/** The rows as the output sees them. Dragging or the arrow keys turn the cube, and a click selects a row. */
public final class HiddenSpaceTab extends VBox {

    private static final double RADIANS_PER_PIXEL = 0.008;

    private static final double RADIANS_PER_KEY = 0.08;

    private final Selection selection;
    private final HiddenSpaceViewModel viewModel;
    private final FigureView<HiddenFigure.Layout> figure;
    private final ObjectProperty<CubeRotation> rotation = new SimpleObjectProperty<>(CubeRotation.DEFAULT);
    private Point2D lastPointer = Point2D.ZERO;

    public HiddenSpaceTab(
            WorkspaceEditor editor, Selection selection, FigureView.Factory figures, HiddenSpaceViewModel viewModel) {
        this.selection = selection;
        this.viewModel = viewModel;
        figure = Layouts.withId("hidden-space", Layouts.growing(figures.create("Hidden space")));
        figure.setFocusTraversable(true);
        figure.setAccessibleHelp("The arrow keys turn the cube, and 0 turns it back");
        getStyleClass().add("regions");
        var tools =
                Visibility.when(figures.display().shows(DisplayState.Part.TOOLS), new SpaceControls(editor, viewModel));
        getChildren().addAll(tools, figure);

        Changes.onAny(
                this::draw, viewModel.spaceProperty(), rotation, selection.hoveredNode(), selection.selectedRow());
        figure.setOnMousePressed(event -> {
            lastPointer = new Point2D(event.getX(), event.getY());
            figure.requestFocus();
            // Consume the press, or the tab pane would take the focus and with it the arrow keys.
            event.consume();
        });
        figure.setOnMouseDragged(event -> {
            Point2D moved = new Point2D(event.getX(), event.getY()).subtract(lastPointer);
            rotation.set(rotation.get().by(RADIANS_PER_PIXEL * moved.getX(), RADIANS_PER_PIXEL * moved.getY()));
            lastPointer = lastPointer.add(moved);
        });
        figure.setOnMouseMoved(event -> figure.drawnLayout().ifPresent(layout -> {
            Point2D at = figure.point(event);
            selection.hoveredNode().set(layout.nodeAt(at.getX(), at.getY()));
        }));
        figure.setOnMouseExited(event -> selection.hoveredNode().set(Selection.NONE));
        figure.setOnMouseClicked(this::click);
        figure.setOnKeyPressed(this::press);
    }

    private void draw() {
        HiddenSpace space = viewModel.spaceProperty().get();
        if (space != null) {
            int node = selection.hoveredNode().get();
            int row = selection.selectedRow().get();
            figure.show(new HiddenFigure(space, rotation.get(), node, row));
            figure.setCursor(space.nodes().size() == 3 ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        }
    }

    private void click(MouseEvent event) {
        Point2D at = figure.point(event);
        if (event.getClickCount() == 2) {
            rotation.set(CubeRotation.DEFAULT);
        } else if (event.isStillSincePress()) {
            figure.drawnLayout().ifPresent(layout -> selection.selectedRow().set(layout.rowAt(at.getX(), at.getY())));
        }
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> rotation.set(rotation.get().by(-RADIANS_PER_KEY, 0));
            case RIGHT -> rotation.set(rotation.get().by(RADIANS_PER_KEY, 0));
            case UP -> rotation.set(rotation.get().by(0, -RADIANS_PER_KEY));
            case DOWN -> rotation.set(rotation.get().by(0, RADIANS_PER_KEY));
            case DIGIT0, NUMPAD0 -> rotation.set(CubeRotation.DEFAULT);
            default -> {
                return;
            }
        }
        event.consume();
    }
}
