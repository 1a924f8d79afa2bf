package org.halfplane.ui.view.regions;

import java.util.function.BiConsumer;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;
import javafx.util.Duration;
import org.halfplane.plot.Box;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.pointer.Brush;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.network.NodeMenu;

/** Passes mouse and key events in the region plot to {@link PlotPointer} and {@link ViewActions}. */
final class PlotGestures {
    /** A line is only shown alone once the pointer rests on it, so that crossing one does not flash the picture. */
    private static final Duration HOVER_DELAY = Duration.millis(350);

    private static final double KEY_PAN = 40;

    private final Selection selection;
    private final ViewActions viewActions;
    private final PlotPointer pointer;
    private final FigureView<RegionLayout> plot;
    private final Circle ring = Layouts.styled(new Circle(), "brush-ring");
    private final PauseTransition hoverTimer = new PauseTransition(HOVER_DELAY);
    private final ContextMenu menu = new ContextMenu();
    private int under = Selection.NONE;

    PlotGestures(
            WorkspaceEditor editor,
            Selection selection,
            ViewActions viewActions,
            PlotPointer pointer,
            FigureView<RegionLayout> plot,
            Node menuAnchor) {
        this.selection = selection;
        this.viewActions = viewActions;
        this.pointer = pointer;
        this.plot = plot;
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.setVisible(false);
        plot.setFocusTraversable(true);
        hoverTimer.setOnFinished(event -> selection.hoveredNode().set(under));
        plot.setOnMouseMoved(event -> on(event, this::hover));
        plot.setOnMouseExited(event -> {
            hoverSoon(Selection.NONE);
            ring.setVisible(false);
            pointer.leave();
        });
        plot.setOnMousePressed(event -> {
            plot.requestFocus();
            menu.hide();
            hoverTimer.stop();
            primary(event, (layout, at) -> pointer.press(layout, at.getX(), at.getY()));
        });
        plot.setOnMouseDragged(event -> primary(event, (layout, at) -> {
            placeRing(at);
            pointer.drag(at.getX(), at.getY());
        }));
        plot.setOnMouseReleased(
                event -> primary(event, (layout, at) -> pointer.release(layout, event.getClickCount())));
        plot.setOnScroll(event -> zoom(plot.point(event.getX(), event.getY()), Math.exp(-event.getDeltaY() / 300)));
        plot.setOnZoom(event -> zoom(plot.point(event.getX(), event.getY()), 1 / event.getZoomFactor()));
        plot.setOnKeyPressed(this::key);
        plot.setOnContextMenuRequested(event -> {
            if (under != Selection.NONE && under < editor.network().hidden()) {
                menu.getItems().setAll(new NodeMenu(editor, selection).items(under, menuAnchor));
                menu.show(plot, event.getScreenX(), event.getScreenY());
            }
        });
    }

    /** The outline of the brush, which follows the pointer. */
    Node brushRing() {
        return ring;
    }

    private void on(MouseEvent event, BiConsumer<RegionLayout, Point2D> action) {
        plot.drawnLayout().ifPresent(layout -> action.accept(layout, plot.point(event)));
    }

    private void primary(MouseEvent event, BiConsumer<RegionLayout, Point2D> action) {
        if (event.getButton() == MouseButton.PRIMARY) {
            on(event, action);
        }
    }

    private void hover(RegionLayout layout, Point2D at) {
        hoverSoon(pointer.hover(layout, at.getX(), at.getY()));
        boolean inside = layout.axes().box().contains(at.getX(), at.getY());
        boolean movable = under != Selection.NONE && layout.slice().isPlane();
        plot.setCursor(!inside ? Cursor.DEFAULT : movable ? Cursor.MOVE : Cursor.CROSSHAIR);
        ring.setVisible(inside && pointer.toolProperty().get().isBrush());
        placeRing(at);
    }

    private void placeRing(Point2D at) {
        double zoom = plot.zoom();
        ring.setRadius(Brush.RADIUS * zoom);
        ring.setCenterX(at.getX() * zoom);
        ring.setCenterY(at.getY() * zoom);
    }

    private void hoverSoon(int node) {
        if (node != under) {
            under = node;
            selection.hoveredNode().set(Selection.NONE);
            hoverTimer.playFromStart();
        }
        if (node == Selection.NONE) {
            hoverTimer.stop();
        }
    }

    private void zoom(Point2D about, double factor) {
        plot.drawnLayout().ifPresent(layout -> viewActions.zoom(layout, about.getX(), about.getY(), factor));
    }

    private void key(KeyEvent event) {
        RegionLayout layout = plot.drawnLayout().orElse(null);
        if (layout == null || event.isShortcutDown()) {
            return;
        }
        Box box = layout.axes().box();
        Point2D centre = new Point2D(box.centreX(), box.centreY());
        switch (event.getCode()) {
            case LEFT -> viewActions.pan(layout.axes(), KEY_PAN, 0);
            case RIGHT -> viewActions.pan(layout.axes(), -KEY_PAN, 0);
            case UP -> viewActions.pan(layout.axes(), 0, KEY_PAN);
            case DOWN -> viewActions.pan(layout.axes(), 0, -KEY_PAN);
            case PLUS, EQUALS, ADD -> zoom(centre, 0.8);
            case MINUS, SUBTRACT -> zoom(centre, 1.25);
            case DIGIT0, NUMPAD0, HOME -> viewActions.zoomToFit();
            default -> {
                return;
            }
        }
        event.consume();
    }
}
