package org.halfplane.ui.view.controls;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Popup;
import javafx.stage.PopupWindow.AnchorLocation;

/**
 * A small panel beside a control. ControlsFX's and AtlantaFX's pop-overs need a transparent window: on a desktop with
 * no compositor they get a thick white frame.
 */
public final class PopOver {
    private PopOver() {}

    /** Shows the content beside its owner until the user clicks elsewhere. */
    public static Popup show(Node owner, Node content) {
        Popup popup = new Popup();
        popup.getContent().add(Layouts.styled(new StackPane(content), "popover-body"));
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        // Use a filter, because a closed drop-down list consumes Esc. Let it through to undo typing or close a list.
        popup.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = popup.getScene().getFocusOwner();
            if (event.getCode() == KeyCode.ESCAPE
                    && !(focused instanceof NumberField field && field.isEdited())
                    && !(focused instanceof ComboBox<?> list && list.isShowing())) {
                popup.hide();
                event.consume();
            }
        });
        Bounds inScene = owner.localToScene(owner.getBoundsInLocal());
        Bounds place = owner.localToScreen(owner.getBoundsInLocal());
        // From the right column it opens downward or upward within that column, and leaves the picture in view.
        boolean right = inScene.getCenterX() > owner.getScene().getWidth() / 2;
        boolean low = inScene.getMaxY() > 0.6 * owner.getScene().getHeight();
        popup.setAnchorLocation(
                low
                        ? (right ? AnchorLocation.CONTENT_BOTTOM_RIGHT : AnchorLocation.CONTENT_BOTTOM_LEFT)
                        : (right ? AnchorLocation.CONTENT_TOP_RIGHT : AnchorLocation.CONTENT_TOP_LEFT));
        popup.show(owner, right ? place.getMaxX() : place.getMinX(), low ? place.getMinY() - 4 : place.getMaxY() + 4);
        return popup;
    }
}
