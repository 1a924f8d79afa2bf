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
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.pointer.Brush;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.view.network.NodeMenu;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.ui.view.parts.Layouts;

/** Passes the mouse and keys in the region plot on to the pointer. */
final class PlotGestures {
    /** A line is only shown alone once the pointer rests on it, so that crossing one does not flash the picture. */
    private static final Duration REST = Duration.millis(350);

    private static final double KEY_PAN = 40;

    private final Workbench bench;
    private final PlotPointer pointer;
    private final ViewActions viewing;
    private final FigureView<RegionLayout> plot;
    private final Circle ring = Layouts.styled(new Circle(), "brush-ring");
    private final PauseTransition resting = new PauseTransition(REST);
    private final ContextMenu menu = new ContextMenu();
    private int under = Workbench.NONE;

    PlotGestures(Workbench bench, PlotPointer pointer, FigureView<RegionLayout> plot) {
        this.bench = bench;
        this.pointer = pointer;
        this.plot = plot;
        viewing = new ViewActions(bench);
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.setVisible(false);
        plot.setFocusTraversable(true);
        resting.setOnFinished(event -> bench.hoveredNode().set(under));
        plot.setOnMouseMoved(event -> on(event, this::hover));
        plot.setOnMouseExited(event -> {
            rest(Workbench.NONE);
            ring.setVisible(false);
            pointer.leave();
        });
        plot.setOnMousePressed(event -> {
            plot.requestFocus();
            menu.hide();
            resting.stop();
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
            if (under != Workbench.NONE
                    && under < bench.workspace().model().network().hidden()) {
                menu.getItems()
                        .setAll(NodeMenu.items(bench, under, plot.getScene().lookup("#nodes")));
                menu.show(plot, event.getScreenX(), event.getScreenY());
            }
        });
    }

    /** The outline of the brush, which follows the pointer. */
    Node brushRing() {
        return ring;
    }

    private void on(MouseEvent event, BiConsumer<RegionLayout, Point2D> action) {
        plot.drawn().ifPresent(layout -> action.accept(layout, plot.point(event)));
    }

    private void primary(MouseEvent event, BiConsumer<RegionLayout, Point2D> action) {
        if (event.getButton() == MouseButton.PRIMARY) {
            on(event, action);
        }
    }

    private void hover(RegionLayout layout, Point2D at) {
        rest(pointer.hover(layout, at.getX(), at.getY()));
        boolean inside = layout.axes().box().contains(at.getX(), at.getY());
        plot.setCursor(
                !inside
                        ? Cursor.DEFAULT
                        : under != Workbench.NONE && layout.slice().isPlane() ? Cursor.MOVE : Cursor.CROSSHAIR);
        ring.setVisible(inside && pointer.toolProperty().get().isBrush());
        placeRing(at);
    }

    private void placeRing(Point2D at) {
        double zoom = bench.display().zoom();
        ring.setRadius(Brush.RADIUS * zoom);
        ring.setCenterX(at.getX() * zoom);
        ring.setCenterY(at.getY() * zoom);
    }

    private void rest(int node) {
        if (node != under) {
            under = node;
            bench.hoveredNode().set(Workbench.NONE);
            resting.playFromStart();
        }
        if (node == Workbench.NONE) {
            resting.stop();
        }
    }

    private void zoom(Point2D about, double factor) {
        plot.drawn().ifPresent(layout -> viewing.zoom(layout, about.getX(), about.getY(), factor));
    }

    private void key(KeyEvent event) {
        RegionLayout layout = plot.drawn().orElse(null);
        if (layout == null || event.isShortcutDown()) {
            return;
        }
        Box box = layout.axes().box();
        Point2D centre = new Point2D(box.centreX(), box.centreY());
        switch (event.getCode()) {
            case LEFT -> viewing.pan(layout.axes(), KEY_PAN, 0);
            case RIGHT -> viewing.pan(layout.axes(), -KEY_PAN, 0);
            case UP -> viewing.pan(layout.axes(), 0, KEY_PAN);
            case DOWN -> viewing.pan(layout.axes(), 0, -KEY_PAN);
            case PLUS, EQUALS, ADD -> zoom(centre, 0.8);
            case MINUS, SUBTRACT -> zoom(centre, 1.25);
            case DIGIT0, NUMPAD0, HOME -> viewing.fit();
            default -> {
                return;
            }
        }
        event.consume();
    }
}
