package org.halfplane.ui.view.parts;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow.AnchorLocation;
import javafx.util.StringConverter;
import org.halfplane.ui.state.Display;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls in the window's style. An id names a control to tests and lessons; a hint, to screen readers too. */
public final class Parts {
    private static final Object QUIET = new Object();

    private Parts() {}

    /** A titled block of a side column. */
    public static VBox section(String title, Node... content) {
        VBox section = styled(new VBox(heading(title)), "section");
        section.getChildren().addAll(content);
        return section;
    }

    public static Label heading(String title) {
        return styled(new Label(title.toUpperCase(Locale.ROOT)), "heading");
    }

    public static Label wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Quiet text. */
    public static Label note(String text) {
        return styled(wrapped(text), "note");
    }

    /** A problem beside what caused it. It takes no room while its text is empty. */
    public static Label problem(String id) {
        Label label = styled(wrapped(""), "problem-note");
        label.setId(id);
        label.setMaxWidth(Double.MAX_VALUE);
        return when(label.textProperty().isNotEmpty(), label);
    }

    public static HBox row(Node... content) {
        return styled(new HBox(content), "row");
    }

    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** A title on the left and its control on the right. */
    public static HBox labelled(String title, Node control) {
        Label label = new Label(title);
        label.setLabelFor(control);
        return row(label, spring(), control);
    }

    public static Button button(String id, String text, String hint, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setTooltip(new Tooltip(hint));
        button.setAccessibleHelp(hint);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(String id, Ikon icon, String hint, Runnable action) {
        Button button = styled(button(id, "", hint, action), Styles.BUTTON_ICON);
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(hint);
        return button;
    }

    /** A button that looks like quiet text. */
    public static Button link(String id, String text, String hint, Runnable action) {
        return styled(button(id, text, hint, action), "link");
    }

    public static Button flat(Button button) {
        return styled(button, Styles.FLAT);
    }

    /** A rounded switch. The action hears only the user. */
    public static ToggleButton chip(String id, String text, String hint, Consumer<Boolean> action) {
        ToggleButton chip = styled(new ToggleButton(text), "chip");
        chip.setId(id);
        chip.setMnemonicParsing(false);
        chip.setMinWidth(Region.USE_PREF_SIZE);
        chip.setTooltip(new Tooltip(hint));
        chip.setAccessibleHelp(hint);
        chip.setOnAction(event -> action.accept(chip.isSelected()));
        return chip;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A drop-down list. The action hears only the user, provided that the program goes through {@link #select}. */
    public static <T> ComboBox<T> choice(
            String id, String name, List<T> items, Function<T, String> title, Consumer<T> action) {
        ComboBox<T> choice = new ComboBox<>();
        choice.setId(id);
        choice.setAccessibleText(name);
        choice.getItems().setAll(items);
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setVisibleRowCount(14);
        choice.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        choice.valueProperty().addListener((value, was, is) -> {
            if (is != null && !choice.getProperties().containsKey(QUIET)) {
                action.accept(is);
            }
        });
        return choice;
    }

    public static <T> void select(ComboBox<T> choice, T value) {
        select(choice, choice.getItems(), value);
    }

    public static <T> void select(ComboBox<T> choice, List<T> items, T value) {
        choice.getProperties().put(QUIET, QUIET);
        if (!choice.getItems().equals(items)) {
            choice.getItems().setAll(items);
        }
        choice.setValue(value);
        choice.getProperties().remove(QUIET);
    }

    /** Shows the content beside its owner until the user clicks elsewhere. It is square, so it needs no compositor. */
    public static Popup popOver(Node owner, Node content) {
        Popup popup = new Popup();
        popup.getContent().add(styled(new StackPane(content), "popover-body"));
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        // A drop-down list would swallow Esc even while closed. A field gets it first if there is typing to take back.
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

    /** True unless presenting without any of these parts. */
    public static BooleanBinding kept(Display display, Display.Part... parts) {
        return Bindings.createBooleanBinding(
                () -> !display.presentingProperty().get()
                        || Arrays.stream(parts).anyMatch(display.chosen()::contains),
                display.presentingProperty(),
                display.chosen());
    }

    /** The node, shown and taking room only while the condition holds. */
    public static <N extends Node> N when(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static void setStyle(Node node, String style, boolean on) {
        if (!on) {
            node.getStyleClass().remove(style);
        } else if (!node.getStyleClass().contains(style)) {
            node.getStyleClass().add(style);
        }
    }
}
