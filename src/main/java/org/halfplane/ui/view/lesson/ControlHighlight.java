package org.halfplane.ui.view.lesson;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.halfplane.lesson.LessonControl;
import org.halfplane.lesson.LessonStep;
import org.halfplane.ui.state.DisplayState;
import org.jspecify.annotations.Nullable;

/** Brings the control that a step needs into view, even while presenting, and draws a ring around it. */
final class ControlHighlight extends Region {
    private static final double GAP = 4;

    /** A new step's text takes a few layout passes to reach its size, and each pass can move the control. */
    private static final int LAYOUT_PASSES = 4;

    private final PresentedParts parts;
    private @Nullable LessonStep step;
    private boolean showsRing;
    private int passesLeft;

    ControlHighlight(DisplayState display, Scene scene, String stylesheet) {
        parts = new PresentedParts(display);
        setId("spotlight");
        getStylesheets().add(stylesheet);
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
        setViewOrder(-1);
        scene.addPostLayoutPulseListener(() -> follow(scene));
    }

    /** Keeps the step's control in view, with a ring around it if {@code ringed}. */
    void showStep(@Nullable LessonStep next, boolean ringed) {
        if (next != step || (ringed && !showsRing)) {
            passesLeft = LAYOUT_PASSES;
        }
        showsRing = ringed;
        if (next != step) {
            step = next;
            parts.keepFor(next);
        }
        Platform.requestNextPulse();
    }

    private void follow(Scene scene) {
        LessonControl control = step == null ? null : step.control();
        String inner = control == LessonControl.TABS ? " .headers-region" : "";
        Node target = control == null || !showsRing ? null : scene.lookup("#" + control.id() + inner);
        boolean shown = target != null;
        if (target != null) {
            if (getParent() == null) {
                ((Pane) scene.getRoot()).getChildren().add(this);
                applyCss();
            }
            Bounds bounds = inScene(target);
            double top = bounds.getMinY() - GAP;
            double bottom = bounds.getMaxY() + GAP;
            for (Node around = target; around != null; around = around.getParent()) {
                shown &= around.isVisible();
                if (around instanceof ScrollPane scroll) {
                    reveal(scroll, top - GAP, bottom + GAP);
                    top = Math.max(top, inScene(scroll).getMinY());
                    bottom = Math.min(bottom, inScene(scroll).getMaxY());
                }
            }
            shown &= bottom - top > 4 * GAP;
            resizeRelocate(bounds.getMinX() - GAP, top, bounds.getWidth() + 2 * GAP, bottom - top);
            if (passesLeft > 0) {
                passesLeft--;
                Platform.requestNextPulse();
            }
        }
        setVisible(shown);
    }

    private void reveal(ScrollPane scroll, double top, double bottom) {
        Bounds window = inScene(scroll);
        double hidden = scroll.getContent().getLayoutBounds().getHeight() - window.getHeight();
        double by = Math.min(top - window.getMinY(), Math.max(0, bottom - window.getMaxY()));
        if (passesLeft > 0 && hidden > 0) {
            scroll.setVvalue(Math.max(0, Math.min(1, scroll.getVvalue() + by / hidden)));
        }
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
