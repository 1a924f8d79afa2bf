package org.halfplane.ui.view.parts;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Things to press, in the window's style. An id names one to tests and lessons. */
public final class Buttons {
    private Buttons() {}

    public static Button button(String id, String text, String hint, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        hint(button, hint);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(String id, Ikon icon, String hint, Runnable action) {
        Button button = Layouts.styled(button(id, "", hint, action), Styles.BUTTON_ICON);
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(hint);
        return button;
    }

    /** A button that looks like quiet text. */
    public static Button link(String id, String text, String hint, Runnable action) {
        return Layouts.styled(button(id, text, hint, action), "link");
    }

    public static Button flat(Button button) {
        return Layouts.styled(button, Styles.FLAT);
    }

    /** A rounded switch. The action hears only the user. */
    public static ToggleButton chip(String id, String text, String hint, Consumer<Boolean> action) {
        ToggleButton chip = Layouts.styled(new ToggleButton(text), "chip");
        chip.setId(id);
        chip.setMnemonicParsing(false);
        chip.setMinWidth(Region.USE_PREF_SIZE);
        hint(chip, hint);
        chip.setOnAction(event -> action.accept(chip.isSelected()));
        return chip;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** For screen readers and the pointer. A tooltip is a window of its own, so it is only made when it is wanted. */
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
