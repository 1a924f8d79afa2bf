package org.halfplane.ui.view.controls;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons and menu items in the window's style. Tests and lessons find one by its id. */
public final class Buttons {
    private Buttons() {}

    public static Button button(String id, String text, String hint, Runnable action) {
        Button button = prepared(new Button(text), id, hint);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(String id, Ikon icon, String hint, Runnable action) {
        Button button = Layouts.styled(button(id, "", hint, action), Styles.BUTTON_ICON);
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(hint);
        return button;
    }

    /** A button that looks like small grey text. */
    public static Button link(String id, String text, String hint, Runnable action) {
        return Layouts.styled(button(id, text, hint, action), "link");
    }

    public static Button flatIcon(String id, Ikon icon, String hint, Runnable action) {
        return Layouts.styled(iconButton(id, icon, hint, action), Styles.FLAT);
    }

    /** A link with a plus sign, which suggests something to add. */
    public static Button offer(String id, String text, String hint, Runnable action) {
        Button button = Layouts.styled(link(id, text, hint, action), "offer");
        button.setGraphic(new FontIcon(Feather.PLUS_CIRCLE));
        button.setMinWidth(0);
        return button;
    }

    /** A rounded switch. The action runs only when the user presses it. */
    public static ToggleButton chip(String id, String text, String hint, Consumer<Boolean> action) {
        ToggleButton chip = prepared(Layouts.styled(new ToggleButton(text), "chip"), id, hint);
        chip.setOnAction(event -> action.accept(chip.isSelected()));
        return chip;
    }

    private static <B extends ButtonBase> B prepared(B button, String id, String hint) {
        button.setMnemonicParsing(false);
        hint(button, hint);
        return Layouts.withId(id, Layouts.unshrinkable(button));
    }

    /** One of a set of joined buttons. Pressing it while it is down leaves it down. */
    public static ToggleButton segment(String id, String text, Runnable action) {
        ToggleButton button = Layouts.withId(id, new ToggleButton(text));
        button.setOnAction(event -> {
            button.setSelected(true);
            action.run();
        });
        return button;
    }

    /** Two joined buttons, {@code id}-first and {@code id}-second. The first is down while the property is true. */
    public static SegmentedButton pair(String id, String firstText, String secondText, BooleanProperty isFirst) {
        ToggleButton first = segment(id + "-first", firstText, () -> {});
        ToggleButton second = segment(id + "-second", secondText, () -> {});
        SegmentedButton pair = Layouts.unshrinkable(new SegmentedButton(first, second));
        // The arrow keys select a button without pressing it.
        var selected = pair.getToggleGroup().selectedToggleProperty();
        selected.subscribe((was, is) -> isFirst.set(is == null ? isFirst.get() : is.equals(first)));
        isFirst.subscribe(on -> (on ? first : second).setSelected(true));
        return pair;
    }

    /** A button with a menu. Pressing the button itself does what the first item does. */
    public static SplitMenuButton split(String id, String text, String hint, MenuItem... items) {
        SplitMenuButton button = Layouts.withId(id, new SplitMenuButton(items));
        button.setText(text);
        hint(button, hint);
        button.setOnAction(event -> {
            if (event.getTarget() == button) {
                items[0].getOnAction().handle(event);
            }
        });
        return button;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Sets the help for screen readers and the tooltip. A tooltip is costly, so it is made on the first hover. */
    public static void hint(Control control, String hint) {
        if (control.getAccessibleHelp() == null) {
            control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
                if (control.getTooltip() == null) {
                    control.setTooltip(new Tooltip());
                    control.getTooltip().textProperty().bind(control.accessibleHelpProperty());
                }
            });
        }
        control.setAccessibleHelp(hint);
    }
}
